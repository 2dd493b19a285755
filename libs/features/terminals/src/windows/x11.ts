// Speaks to the X server itself, so it needs no program. The names are those of the EWMH standard.
import { setTimeout as sleep } from 'node:timers/promises';
import { Obstacle } from '../obstacles.ts';
import type { Display, PlacedWindow } from './window-system.ts';
import { type X11Connection, withX11 } from './x11-connection.ts';

/** Marks a request as the user's own, which gets it past the guard against stolen focus. */
const FROM_PAGER = 2;
const ON_EVERY_WORKSPACE = 0xffffffff;
const RAISE_CHECKS = 100;
const RAISE_CHECK_MS = 20;

const activeWindow = async (x: X11Connection): Promise<number | undefined> =>
  (await x.numbers(x.root, '_NET_ACTIVE_WINDOW'))?.[0];

async function onActiveChange(x: X11Connection, listener: () => void): Promise<never> {
  return x.onRootProperty(await x.atom('_NET_ACTIVE_WINDOW'), listener);
}

async function describe(x: X11Connection, id: number): Promise<PlacedWindow | undefined> {
  const [types = [], states = [], pids, viewable, bounds] = await Promise.all([
    x.numbers(id, '_NET_WM_WINDOW_TYPE'),
    x.numbers(id, '_NET_WM_STATE'),
    x.numbers(id, '_NET_WM_PID'),
    x.isViewable(id),
    x.bounds(id),
  ]);
  if (types.length > 0 && !types.includes(await x.atom('_NET_WM_WINDOW_TYPE_NORMAL'))) return;
  const minimised = states.includes(await x.atom('_NET_WM_STATE_HIDDEN'));
  return { id, pid: pids?.[0], bounds, visible: viewable && !minimised };
}

async function listWindows(x: X11Connection): Promise<PlacedWindow[]> {
  const backToFront = await x.numbers(x.root, '_NET_CLIENT_LIST_STACKING');
  if (!backToFront) throw new Obstacle('noWindowManager');
  // A window may close while it is being asked about.
  const described = backToFront.map((id) => describe(x, id).catch(() => undefined));
  const [active, ...windows] = await Promise.all([activeWindow(x), ...described]);
  return windows
    .flatMap((window) => (window ? { ...window, isActive: window.id === active } : []))
    .reverse();
}

async function activate(x: X11Connection, id: number): Promise<void> {
  const [workspace = ON_EVERY_WORKSPACE] = (await x.numbers(id, '_NET_WM_DESKTOP')) ?? [];
  if (workspace !== ON_EVERY_WORKSPACE) {
    await x.tellWindowManager(x.root, '_NET_CURRENT_DESKTOP', [workspace]);
  }
  await x.tellWindowManager(id, '_NET_ACTIVE_WINDOW', [FROM_PAGER]);
  for (let check = 0; check < RAISE_CHECKS; check++) {
    if ((await activeWindow(x)) === id) return;
    await sleep(RAISE_CHECK_MS);
  }
  throw new Obstacle('notRaised');
}

export function x11Windows(display: string): Display {
  return {
    pollMs: 5_000,
    watch(onChange, signal) {
      withX11(display, (x) => x.onWindowsChange(onChange), signal).catch(() => undefined);
    },
    watchFocus(onChange, signal) {
      withX11(display, (x) => onActiveChange(x, onChange), signal).catch(() => undefined);
    },
    windows: () => withX11(display, listWindows),
    raise: ({ id }) => withX11(display, (x) => activate(x, Number(id))),
  };
}

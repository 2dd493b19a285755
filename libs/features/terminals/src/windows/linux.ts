// Speaks to the X server itself, so it needs no program. The names are those of the EWMH standard.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentOf } from '../procfs.ts';
import type { DesktopWindow, WindowSystem } from './window-system.ts';
import { type X11Connection, withX11 } from './x11-connection.ts';

/** Marks a request as the user's own, which gets it past the guard against stolen focus. */
const FROM_PAGER = 2;
const ON_EVERY_WORKSPACE = 0xffffffff;
const RAISE_CHECKS = 100;
const RAISE_CHECK_MS = 20;

async function describe(x: X11Connection, id: number): Promise<DesktopWindow | undefined> {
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

async function listWindows(x: X11Connection): Promise<DesktopWindow[]> {
  const backToFront = await x.numbers(x.root, '_NET_CLIENT_LIST_STACKING');
  if (!backToFront) throw new Error('no window manager lists the windows of this display');
  // A window may close while it is being asked about.
  const described = backToFront.map((id) => describe(x, id).catch(() => undefined));
  return (await Promise.all(described)).filter((window) => window !== undefined).reverse();
}

async function activate(x: X11Connection, id: number): Promise<void> {
  const [workspace = ON_EVERY_WORKSPACE] = (await x.numbers(id, '_NET_WM_DESKTOP')) ?? [];
  if (workspace !== ON_EVERY_WORKSPACE) {
    await x.tellWindowManager(x.root, '_NET_CURRENT_DESKTOP', [workspace]);
  }
  await x.tellWindowManager(id, '_NET_ACTIVE_WINDOW', [FROM_PAGER]);
  for (let check = 0; check < RAISE_CHECKS; check++) {
    if ((await x.numbers(x.root, '_NET_ACTIVE_WINDOW'))?.[0] === id) return;
    await sleep(RAISE_CHECK_MS);
  }
  throw new Error('the window manager did not bring it to the front');
}

export function linuxWindows(display: string): WindowSystem {
  return {
    pollMs: 5_000,
    watch(onChange, signal) {
      withX11(display, (x) => x.onWindowsChange(onChange), signal).catch(() => undefined);
    },
    windows: () => withX11(display, listWindows),
    raise: ({ id }) => withX11(display, (x) => activate(x, id)),
    parents: async () => parentOf,
  };
}

import { osascript } from '../run.ts';
import type { Display, PlacedWindow } from './window-system.ts';

/** Only the list of windows on screen (17) is front to back. The full one (16) adds the others. */
const LIST_WINDOWS = `
ObjC.import('CoreGraphics');
const list = (options) => ObjC.deepUnwrap(ObjC.castRefToObject($.CGWindowListCopyWindowInfo(options, 0)));
JSON.stringify([...list(17), ...list(16).filter((window) => !window.kCGWindowIsOnscreen)]);`;

const ACTIVATE = 'function run([pid]) { Application(Number(pid)).activate(); }';

/** Applications keep thin helper windows, such as a strip for the menu bar. */
const MIN_HEIGHT = 100;

interface WindowInfo {
  kCGWindowNumber: number;
  kCGWindowOwnerPID: number;
  kCGWindowLayer: number;
  kCGWindowIsOnscreen?: boolean;
  kCGWindowBounds: { X: number; Y: number; Width: number; Height: number };
}

function toWindow(info: WindowInfo): PlacedWindow {
  const { X, Y, Width, Height } = info.kCGWindowBounds;
  return {
    id: info.kCGWindowNumber,
    pid: info.kCGWindowOwnerPID,
    bounds: { x: X, y: Y, width: Width, height: Height },
    visible: Boolean(info.kCGWindowIsOnscreen),
  };
}

/** Reads no title and activates a whole application, so as to need no permission. */
export const macWindows: Display = {
  pollMs: 1_000,
  windows: async () =>
    (JSON.parse(await osascript(LIST_WINDOWS)) as WindowInfo[])
      .filter((info) => info.kCGWindowLayer === 0 && info.kCGWindowBounds.Height >= MIN_HEIGHT)
      .map(toWindow),
  raise: async ({ pid }) => void (await osascript(ACTIVATE, String(pid))),
};

import type { Rect } from '@open-pets/protocol';
import type { DesktopWindow, PlacedWindow } from './window-system.ts';

/** What is known that helps to find a terminal's window. */
export interface WindowClues {
  /** A process in the terminal, then its parent, and so on. */
  pids: readonly number[];
  windowId?: number;
}

export interface Choice<Window> {
  window: Window;
  /** False when its program has several windows and nothing tells which one it is. */
  certain: boolean;
}

/**
 * The window of the nearest ancestor that has one. A window id is inherited by programs that open
 * windows of their own, so it only picks among that ancestor's, or stands in when there is none.
 */
export function chooseWindow<Window extends DesktopWindow>(
  windows: readonly Window[],
  { pids, windowId }: WindowClues,
): Choice<Window> | undefined {
  const owner = pids.find((pid) => windows.some((window) => window.pid === pid));
  const owned = owner === undefined ? [] : windows.filter(({ pid }) => pid === owner);
  const named = (owned.length > 0 ? owned : windows).find(
    ({ id, x11Id = id }) => x11Id === windowId,
  );
  const window = named ?? owned[0];
  return window && { window, certain: named !== undefined || owned.length === 1 };
}

function encloses(outer: Rect, inner: Rect): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}

/** False for a window that is minimised, on another workspace, or wholly behind another. */
export function isInSight(window: PlacedWindow, frontToBack: readonly PlacedWindow[]): boolean {
  const inFront = frontToBack.slice(0, frontToBack.indexOf(window));
  const covered = inFront.some(({ visible, bounds }) => visible && encloses(bounds, window.bounds));
  return window.visible && !covered;
}

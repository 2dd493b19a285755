import type { Method } from './wire.ts';

/** Screen pixels. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface FocusResult {
  focused: boolean;
  /** What was done, or plainly why not. */
  message: string;
}

export interface DesktopMethods {
  /** Jumps to a session's terminal. Without `id`, to the one that has waited longest. */
  'sessions.focus': Method<{ id?: string }, FocusResult>;
}

/** What the Electron shell gives a page as `window.openpetsDesktop`. A browser has none. */
export interface DesktopBridge {
  /** The page's parts that take the mouse, in CSS pixels. Clicks elsewhere pass through. */
  setHitAreas(areas: Rect[]): void;
  /** The window follows the pointer between these two calls. */
  startDrag(): void;
  endDrag(): void;
  showMenu(): void;
  openControlCenter(): void;
  /** Called with `true` while the machine is suspended or locked. */
  onPause(listener: (paused: boolean) => void): void;
}

/** The size of a pet's window: the pet at the bottom, and room above for a bubble or the list. */
export const PET_WINDOW = { width: 320, height: 520 } as const;

export interface Point {
  x: number;
  y: number;
}

/** Screen pixels. */
export interface Rect extends Point {
  width: number;
  height: number;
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
  /** Called with what the shell has to say, when the system would not show it as a notification. */
  onNotice(listener: (text: string) => void): void;
}

/** The size of a pet's window: the pet at the bottom, and room above for a bubble or the list. */
export const PET_WINDOW = { width: 320, height: 520 } as const;

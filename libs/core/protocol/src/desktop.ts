export interface Point {
  x: number;
  y: number;
}

/** Screen pixels. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export type Heading = 'left' | 'right';

/** A version 2 sheet has a still for each. The first looks up, and the rest follow clockwise. */
export const GAZE_DIRECTIONS = 16;

/** What a pet's page knows that bears on the pet's motion. */
export interface Stance {
  /** It needs the user, its list is open, or the user wants reduced motion. */
  staysPut: boolean;
  /** It has nothing to show, and the pointer is not on it. */
  isIdle: boolean;
  /** It is awake and at rest, and its sheet has the stills to look about. */
  watchesPointer: boolean;
}

/** What the shell knows that bears on a pet's picture. */
export interface Pose {
  /** The way that it is running. */
  heading?: Heading;
  /** One of the `GAZE_DIRECTIONS`. */
  gaze?: number;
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
  setStance(stance: Stance): void;
  /** The pointer has come onto the pet. */
  hover(): void;
  onPose(listener: (pose: Pose) => void): void;
  /** Called when the session list should open, with the reason to show above it. */
  onShowList(listener: (reason: string) => void): void;
  /** Called with `true` while the machine is suspended or locked. */
  onPause(listener: (paused: boolean) => void): void;
  /** Called with what the shell has to say, when the system would not show it as a notification. */
  onNotice(listener: (text: string) => void): void;
}

/** The size of a pet's window: the pet at the bottom, and room above for a bubble or the list. */
export const PET_WINDOW = { width: 320, height: 520 } as const;

/** The id of the problem that says why the global shortcut does not work. */
export const SHORTCUT_PROBLEM_ID = 'shortcut';

import type { Rect } from '@open-pets/protocol';

/** An ordinary application window: no panel, menu or desktop background. */
export interface DesktopWindow {
  /** What its system calls it. */
  id: number | string;
  /** Its id on the X server, where a Wayland compositor has another for it. */
  x11Id?: number;
  pid?: number;
  /** It gets the keys. Absent where the system is not asked for that. */
  isActive?: boolean;
}

export interface PlacedWindow extends DesktopWindow {
  id: number;
  bounds: Rect;
  /** False while it is minimised or on another workspace. */
  visible: boolean;
}

/** What a jump needs of a system. Each method rejects with an `Obstacle`. */
export interface WindowSystem {
  /** Front to back. */
  windows(): Promise<DesktopWindow[]>;
  /** Resolves once the window is in front. */
  raise(window: DesktopWindow): Promise<void>;
  /** Tells when another window gets the keys, until `signal` aborts. */
  watchFocus?(onChange: () => void, signal: AbortSignal): void;
}

/** A system that also tells where its windows are, in the terms that pets are placed in. */
export interface Display extends WindowSystem {
  windows(): Promise<PlacedWindow[]>;
  /** How often to call `windows`, given what it costs on this system. */
  pollMs: number;
  /** Tells of changes between polls, until `signal` aborts. Absent where the system has no way. */
  watch?(onChange: () => void, signal: AbortSignal): void;
}

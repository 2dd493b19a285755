import type { Rect } from '@open-pets/protocol';

/** An ordinary application window: no panel, menu or desktop background. */
export interface DesktopWindow {
  id: number;
  pid?: number;
  bounds: Rect;
  /** False while it is minimised or on another workspace. */
  visible: boolean;
}

/** All that differs between systems. A rejection's message says in a clause what is in the way. */
export interface WindowSystem {
  /** How often to call `windows`, given what it costs on this system. */
  pollMs: number;
  /** Tells of changes between polls, until `signal` aborts. Absent where the system has no way. */
  watch?(onChange: () => void, signal: AbortSignal): void;
  /** Front to back. */
  windows(): Promise<DesktopWindow[]>;
  /** Resolves once the window is in front. */
  raise(window: DesktopWindow): Promise<void>;
  /** A look-up from a process to its parent. */
  parents(): Promise<(pid: number) => number | undefined>;
}

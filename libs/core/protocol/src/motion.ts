/** What plugins call the default pet, whichever one that is. Any other goes by its own id. */
export const DEFAULT_PET_HANDLE = 'default';

export const EASINGS = ['linear', 'ease-in', 'ease-out', 'ease-in-out'] as const;
export type Easing = (typeof EASINGS)[number];

/** One trip of a pet, as a plugin asks for it. `to` names the top left of the pet's bounds. */
export type Move =
  | { kind: 'by'; x: number; y: number; durationMs?: number }
  | { kind: 'wander'; distance?: number; durationMs?: number }
  | { kind: 'to'; x: number; y: number; durationMs?: number; easing?: Easing }
  | { kind: 'home' };

/** How a pet moves by itself, until the plugin that asked for it says otherwise or stops. */
export interface Habits {
  /** With a `lag` of 0 it keeps up with the pointer, and with 1 it trails far behind. */
  followCursor?: { enabled: boolean; lag?: number };
  /** `bounce` is the share of its speed that a falling pet keeps when it lands. */
  physics?: { gravity?: boolean; bounce?: number };
}

/** What only the desktop shell can notice. */
export const SHELL_EVENTS = [
  'pet:hover',
  'pet:dragStart',
  'pet:dragEnd',
  'screen:locked',
  'screen:unlocked',
  'power:charging',
  'power:battery-low',
  'idle:enter',
  'idle:exit',
  'display:changed',
] as const;

export type ShellEventName = (typeof SHELL_EVENTS)[number];

/** All that the running plugins want of the shell. */
export interface StandingOrders {
  events: ShellEventName[];
  /** By pet. */
  habits: Record<string, Habits>;
}

/** For the desktop shell. It answers a question with `shell.answer`, after the move if there is one. */
export type MotionSignal =
  | { kind: 'motion'; question: number; petId: string; move?: Move }
  | { kind: 'motion'; orders: StandingOrders };

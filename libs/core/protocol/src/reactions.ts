export const REACTIONS = [
  'idle',
  'thinking',
  'working',
  'editing',
  'running',
  'testing',
  'waiting',
  'waving',
  'success',
  'error',
  'celebrating',
] as const;

export type Reaction = (typeof REACTIONS)[number];

export function isReaction(value: unknown): value is Reaction {
  return REACTIONS.includes(value as Reaction);
}

/** Automatic speech travels as one of these; the host picks the line. */
export const SPEECH_CATEGORIES = [
  'thinking',
  'success',
  'error',
  'permission',
  'question',
] as const;

export type SpeechCategory = (typeof SPEECH_CATEGORIES)[number];

/** The row of a sprite sheet that each reaction plays. Only a wait for the user has `waiting`. */
export const ANIMATION_OF = {
  idle: 'idle',
  thinking: 'review',
  working: 'running',
  editing: 'running',
  running: 'running',
  testing: 'running',
  waiting: 'waiting',
  waving: 'waving',
  success: 'jumping',
  celebrating: 'jumping',
  error: 'failed',
} as const satisfies Record<Reaction, string>;

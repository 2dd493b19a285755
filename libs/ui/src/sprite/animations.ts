import type { Reaction } from '@open-pets/protocol';

/**
 * Every frame lasts a whole number of beats, counted from the epoch. So all the pets and clocks of
 * a page change together, and the browser paints six times a second however many there are.
 */
const BEAT_MS = 1000 / 6;

interface Animation {
  row: number;
  /** How many beats each frame is held. With none, it is only ever a still. */
  beats: readonly number[];
  /** How often it plays before the pet rests. Without this it loops. */
  plays?: number;
  /** The frame that stands for it when motion is reduced. */
  still: number;
}

const evenly = (frames: number): number[] => Array<number>(frames).fill(1);

/** The rows of the standard atlas. */
const ANIMATIONS = {
  idle: { row: 0, beats: [10, 4, 4, 5, 5, 11], still: 0 },
  // The format has no row for sleep. In this frame of the idle row our pets' eyes are shut.
  asleep: { row: 0, beats: [], still: 4 },
  'running-right': { row: 1, beats: evenly(8), still: 0 },
  'running-left': { row: 2, beats: evenly(8), still: 0 },
  waving: { row: 3, beats: evenly(4), plays: 2, still: 1 },
  jumping: { row: 4, beats: evenly(5), plays: 2, still: 2 },
  failed: { row: 5, beats: evenly(8), plays: 2, still: 4 },
  waiting: { row: 6, beats: evenly(6), still: 2 },
  running: { row: 7, beats: evenly(6), still: 0 },
  review: { row: 8, beats: evenly(6), still: 2 },
} satisfies Record<string, Animation>;

export type AnimationName = keyof typeof ANIMATIONS;

export const ANIMATION_OF: Record<Reaction, AnimationName> = {
  idle: 'idle',
  thinking: 'review',
  working: 'running',
  editing: 'running',
  running: 'running',
  testing: 'waiting',
  waiting: 'waiting',
  waving: 'waving',
  success: 'jumping',
  celebrating: 'jumping',
  error: 'failed',
};

export interface Frame {
  animation: AnimationName;
  row: number;
  column: number;
  /** When the next frame is due, in epoch milliseconds. A still frame has no next. */
  until?: number;
}

/** True for an animation that ends with the pet at rest, or is rest itself. */
export function comesToRest(name: AnimationName): boolean {
  return name === 'idle' || 'plays' in ANIMATIONS[name];
}

export function stillFrame(name: AnimationName): Frame {
  return { animation: name, row: ANIMATIONS[name].row, column: ANIMATIONS[name].still };
}

function frameOnBeat(name: AnimationName, firstBeat: number, beat: number): Frame {
  const { row, beats, plays = Infinity }: Animation = ANIMATIONS[name];
  if (beats.length === 0) return stillFrame(name);
  const cycle = beats.reduce((sum, held) => sum + held);
  const played = Math.floor((beat - firstBeat) / cycle);
  if (played >= plays) return frameOnBeat('idle', firstBeat + plays * cycle, beat);

  let end = firstBeat + played * cycle;
  const column = beats.findIndex((held) => (end += held) > beat);
  return { animation: name, row, column, until: Math.ceil(end * BEAT_MS) };
}

/** What shows at `now` of an animation that began at `startedAt`. */
export function frameAt(name: AnimationName, startedAt: number, now: number): Frame {
  // The extra millisecond keeps rounding from leaving a time on the beat just before it.
  const beatAt = (time: number): number => Math.floor((time + 1) / BEAT_MS);
  return frameOnBeat(name, beatAt(startedAt), beatAt(now));
}

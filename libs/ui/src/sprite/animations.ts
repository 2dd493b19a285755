import { GAZE_DIRECTIONS, type SheetLayout } from '@open-pets/protocol';

/**
 * Every frame lasts a whole number of beats, counted from the epoch. So all the pets and clocks of
 * a page change together, and the browser paints six times a second however many there are.
 */
const BEAT_MS = 1000 / 6;

/** A pet at rest moves seldom: each frame is held for this many beats. All others last one. */
const IDLE_BEATS = [10, 4, 4, 5, 5, 11];

interface Animation {
  row: number;
  frames: number;
  /** How often it plays before the pet rests. Without this it loops. */
  plays?: number;
  /** The frame that stands for it when the pet must keep still. */
  still: number;
}

/** The rows of the standard atlas. */
const ANIMATIONS = {
  idle: { row: 0, frames: 6, still: 0 },
  // The format has no row for sleep. In this frame of the idle row our pets' eyes are shut.
  asleep: { row: 0, frames: 6, still: 4 },
  'running-right': { row: 1, frames: 8, still: 0 },
  'running-left': { row: 2, frames: 8, still: 0 },
  waving: { row: 3, frames: 4, plays: 2, still: 1 },
  jumping: { row: 4, frames: 5, plays: 2, still: 2 },
  failed: { row: 5, frames: 8, plays: 2, still: 4 },
  waiting: { row: 6, frames: 6, still: 2 },
  running: { row: 7, frames: 6, still: 0 },
  review: { row: 8, frames: 6, still: 2 },
} satisfies Record<string, Animation>;

/** In a version 2 sheet, the stills that look about follow the standard rows. */
const FIRST_GAZE_ROW = 9;

export type AnimationName = keyof typeof ANIMATIONS;

interface Frame {
  animation: AnimationName;
  /** Counted row by row from 0. */
  cell: number;
  /** When the next frame is due, in epoch milliseconds. A still frame has no next. */
  until?: number;
}

/** True for an animation that ends with the pet at rest, or is rest itself. */
export function comesToRest(name: AnimationName): boolean {
  return name === 'idle' || 'plays' in ANIMATIONS[name];
}

export function canGaze({ columns, rows }: SheetLayout): boolean {
  return (rows - FIRST_GAZE_ROW) * columns === GAZE_DIRECTIONS;
}

/** A pet at rest holds the still that looks this way. Any other goes on with what it is doing. */
export function withGaze(frame: Frame, layout: SheetLayout, gaze: number | undefined): Frame {
  if (gaze === undefined || frame.animation !== 'idle' || !canGaze(layout)) return frame;
  return { animation: 'idle', cell: FIRST_GAZE_ROW * layout.columns + gaze };
}

/** The pack's own cells for an animation, or else as much of the standard row as the sheet has. */
function cellsOf(name: AnimationName, { cells, columns, rows }: SheetLayout): readonly number[] {
  const own = cells?.[name === 'asleep' ? 'idle' : name];
  if (own?.length) return own;
  const { row, frames } = ANIMATIONS[name];
  const first = row < rows ? row * columns : 0;
  return Array.from({ length: Math.min(frames, columns) }, (_, index) => first + index);
}

export function stillFrame(name: AnimationName, layout: SheetLayout): Frame {
  const cells = cellsOf(name, layout);
  return { animation: name, cell: cells[ANIMATIONS[name].still] ?? cells[0] ?? 0 };
}

function frameOnBeat(name: AnimationName, layout: SheetLayout, first: number, beat: number): Frame {
  const { plays = Infinity }: Animation = ANIMATIONS[name];
  const cells = cellsOf(name, layout);
  const beats = cells.map((_, index) => (name === 'idle' ? (IDLE_BEATS[index] ?? 5) : 1));
  const cycle = beats.reduce((sum, held) => sum + held);
  const played = Math.floor((beat - first) / cycle);
  if (played >= plays) return frameOnBeat('idle', layout, first + plays * cycle, beat);

  let end = first + played * cycle;
  const index = beats.findIndex((held) => (end += held) > beat);
  return { animation: name, cell: cells[index] ?? 0, until: Math.ceil(end * BEAT_MS) };
}

/** What shows at `now` of an animation that began at `startedAt`. */
export function frameAt(
  name: AnimationName,
  layout: SheetLayout,
  startedAt: number,
  now: number,
): Frame {
  if (name === 'asleep') return stillFrame(name, layout);
  // The extra millisecond keeps rounding from leaving a time on the beat just before it.
  const beatAt = (time: number): number => Math.floor((time + 1) / BEAT_MS);
  return frameOnBeat(name, layout, beatAt(startedAt), beatAt(now));
}

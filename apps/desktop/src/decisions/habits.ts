// Movement that has no destination, worked out one frame at a time: following, falling and looking.
import { GAZE_DIRECTIONS, type Heading, type Point, type Rect } from '@open-pets/protocol';
import { clamp, length, middleOf, minus, rounded, times } from './geometry.ts';

export const FRAME_MS = 33;

/** A following pet stays this far clear of the pointer, so that it never takes a click. */
const FOLLOWING_GAP = 24;
const USUAL_LAG = 0.5;

/** In pixels a frame, gained with each frame. */
const GRAVITY = 2;
const LEAST_BOUNCE_SPEED = 6;
/** With all of its speed kept, a pet would bounce for ever. */
const MOST_BOUNCE = 0.85;

const GAZE_RANGE = { nearest: 24, farthest: 360 };

/** The way that a pet runs when it moves this far across. Straight up or down tells nothing. */
export function headingOf(across: number): Heading | undefined {
  if (across === 0) return undefined;
  return across < 0 ? 'left' : 'right';
}

/** One frame's move toward the pointer, for a pet that covers `bounds`. */
export function followingStep(bounds: Rect, pointer: Point, lag = USUAL_LAG): Point {
  const way = minus(pointer, middleOf(bounds));
  const left = length(way) - Math.hypot(bounds.width, bounds.height) / 2 - FOLLOWING_GAP;
  if (left <= 0) return { x: 0, y: 0 };
  const share = 1 / (2 + clamp(lag, 0, 1) * 30);
  return rounded(times(way, Math.max(1, left * share) / length(way)));
}

/** One frame of a fall through `room` pixels of air. A pet that has settled has no `speed`. */
export function fallingStep(
  speed: number,
  room: number,
  bounce = 0,
): { drop: number; speed?: number } {
  const faster = speed + GRAVITY;
  if (faster < room) return { drop: Math.round(faster), speed: faster };
  const rebound = speed * clamp(bounce, 0, MOST_BOUNCE);
  return { drop: room, speed: rebound < LEAST_BOUNCE_SPEED ? undefined : -rebound };
}

/** Which way a pet looks at a pointer that is near: 0 is up, and the rest follow clockwise. */
export function gazeToward(bounds: Rect, pointer: Point): number | undefined {
  const way = minus(pointer, middleOf(bounds));
  if (length(way) < GAZE_RANGE.nearest || length(way) > GAZE_RANGE.farthest) return undefined;
  const turns = Math.atan2(way.x, -way.y) / (2 * Math.PI);
  return Math.round((turns + 1) * GAZE_DIRECTIONS) % GAZE_DIRECTIONS;
}

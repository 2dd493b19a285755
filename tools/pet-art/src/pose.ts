import type { Point } from './svg.ts';

export type Eyes =
  'open' | 'eager' | 'happy' | 'closed' | 'focused' | 'shocked' | 'sad' | 'squeezed';
export type Mouth = 'smile' | 'open' | 'round' | 'frown' | 'tongue' | 'flat';

/**
 * One frame, for any creature. The origin is on the ground between the feet, and up is negative.
 * Pairs are left then right, as the viewer sees them.
 */
export interface Pose {
  /** Height above the ground. */
  lift: number;
  /** Above 1 is tall and thin, below 1 squashed. */
  stretch: number;
  /** Degrees that the whole body leans, and that the head tilts on top of that. */
  lean: number;
  tilt: number;
  /** How far the head sinks into the shoulders. */
  nod: number;
  /** Where the face points, from -1 to 1 on each axis. */
  look: Point;
  eyes: Eyes;
  mouth: Mouth;
  hands: readonly [Point, Point];
  /** Each foot's distance from where it stands. */
  steps: readonly [Point, Point];
  /** Ears, gills and the like: 1 is pricked up, -1 drooping. */
  perk: number;
  /** Tails and other parts that trail behind the motion, from -1 to 1. */
  sway: number;
  /** A prop between the body and the hands. */
  held: string;
  /** A prop in front of the hands. */
  desk: string;
  /** Props that do not move with the body. */
  scenery: string;
  /** The centre of a magnifying glass in the right hand. */
  lens?: Point;
  mirrored: boolean;
}

export const STANDING: Pose = {
  lift: 0,
  stretch: 1,
  lean: 0,
  tilt: 0,
  nod: 0,
  look: [0, 0],
  eyes: 'open',
  mouth: 'smile',
  hands: [
    [-35, -26],
    [35, -26],
  ],
  steps: [
    [0, 0],
    [0, 0],
  ],
  perk: 0,
  sway: 0,
  held: '',
  desk: '',
  scenery: '',
  mirrored: false,
};

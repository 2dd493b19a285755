// A trip takes a pet from one place to another in a set time.
import type { Easing, Move, Point } from '@open-pets/protocol';
import { clamp, length, minus, plus, rounded, times } from './geometry.ts';

const LONGEST_HOP = 160;
const USUAL_WANDER = 80;
const USUAL_MS = 700;
const HOP_MS = [250, 1_500] as const;
const JOURNEY_MS = [100, 10_000] as const;

/** A strolling pet keeps this close to its home. */
const STROLL_RANGE = 200;
const SHORTEST_STROLL = 60;
const STROLL_MS_PER_PIXEL = 18;

const CURVES: Record<Easing, (share: number) => number> = {
  linear: (share) => share,
  'ease-in': (share) => share ** 2,
  'ease-out': (share) => 1 - (1 - share) ** 2,
  'ease-in-out': (share) => share ** 2 * (3 - 2 * share),
};

export interface Trip {
  from: Point;
  to: Point;
  durationMs: number;
  easing: Easing;
}

/** What planning a trip needs to know about the pet. */
export interface Outlook {
  place: Point;
  /** The top left of the pet's bounds, which is how plugins name a position. */
  corner: Point;
  /** Where the user put it, or else where it started. */
  home: Point;
  /** The nearest place that the pet may have and that no other pet has. */
  freeNear(wanted: Point): Point;
  /** From 0 up to 1. */
  random(): number;
}

function wantedBy(move: Move, { place, corner, home, random }: Outlook): Point {
  switch (move.kind) {
    case 'by':
      return plus(place, times(move, Math.min(1, LONGEST_HOP / length(move))));
    case 'wander': {
      const angle = random() * 2 * Math.PI;
      const distance = clamp(move.distance ?? USUAL_WANDER, 0, LONGEST_HOP);
      return plus(place, times({ x: Math.cos(angle), y: Math.sin(angle) }, distance));
    }
    case 'to':
      return plus(place, minus(move, corner));
    case 'home':
      return home;
  }
}

/** A plugin's move, held to its limits. */
export function planTrip(move: Move, outlook: Outlook): Trip {
  const { durationMs = USUAL_MS, easing = 'ease-in-out' } = move as Partial<Trip>;
  const [shortest, longest] = move.kind === 'to' ? JOURNEY_MS : HOP_MS;
  return {
    from: outlook.place,
    to: outlook.freeNear(rounded(wantedBy(move, outlook))),
    durationMs: clamp(durationMs, shortest, longest),
    easing,
  };
}

/** A walk to the left or right. It is to the other side where the first has no room. */
export function planStroll({ place, home, freeNear, random }: Outlook): Trip {
  const reach = SHORTEST_STROLL + random() * (STROLL_RANGE - SHORTEST_STROLL);
  const sides = random() < 0.5 ? [-reach, reach] : [reach, -reach];
  const isNearHome = (x: number): boolean =>
    Math.abs(x - home.x) <= Math.max(STROLL_RANGE, Math.abs(place.x - home.x));
  const to =
    sides
      .map((side) => freeNear(rounded({ x: place.x + side, y: place.y })))
      .find(({ x, y }) => y === place.y && x !== place.x && isNearHome(x)) ??
    freeNear({ x: home.x, y: place.y });
  const durationMs = length(minus(to, place)) * STROLL_MS_PER_PIXEL;
  return { from: place, to, durationMs, easing: 'linear' };
}

export function placeOnTrip({ from, to, durationMs, easing }: Trip, elapsedMs: number): Point {
  if (elapsedMs >= durationMs) return to;
  return rounded(plus(from, times(minus(to, from), CURVES[easing](elapsedMs / durationMs))));
}

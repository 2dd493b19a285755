// A pet's place is the middle of its window's bottom edge, so it stays put when its size changes.
import { PET_WINDOW, type Point, type Rect } from '@open-pets/protocol';
import { bottom, intersection, minus, nearest, plus, right, shiftInto, union } from './geometry.ts';

/** As the pet's page draws them, with the margin of its hit areas. */
const SPRITE = { width: 192, height: 208 };
const LABEL = { width: 180, height: 30 };
const MARGIN = 8;

export interface Desk {
  /** The live displays without their panels, the primary one first. */
  workAreas: readonly [Rect, ...Rect[]];
  scale: number;
}

export interface Placement {
  place: Point;
  /** The terminal that the pet is confined to. */
  terminal?: Rect;
}

export interface Placeable {
  /** Where the user put it. */
  chosen?: Point;
  terminal?: Rect;
  last?: Placement;
  /** It has walked to its last place by itself. */
  hasStrayed?: boolean;
}

/** What a pet and its label cover. */
export function footprint({ x, y }: Point, scale: number): Rect {
  const half = Math.ceil(Math.max(LABEL.width, SPRITE.width * scale) / 2) + MARGIN;
  const height = Math.ceil(SPRITE.height * scale) + LABEL.height + MARGIN;
  return { x: x - half, y: y - height, width: half * 2, height };
}

/** The bottom right, with room for the whole window, so that a bubble does not move the pet. */
const cornerOf = (area: Rect): Point => ({
  x: right(area) - PET_WINDOW.width / 2,
  y: bottom(area),
});

/** Where a pet near `place` may be: on that display, and in its terminal if that is on a display. */
function areaFor(place: Point, terminal: Rect | undefined, { workAreas, scale }: Desk): Rect {
  const middle = { x: place.x, y: place.y - footprint(place, scale).height / 2 };
  const [part, ...parts] = workAreas.flatMap(
    (area) => (terminal && intersection(area, terminal)) ?? [],
  );
  return nearest(part ? [part, ...parts] : workAreas, middle);
}

const moveInto = (place: Point, area: Rect, scale: number): Point =>
  plus(place, shiftInto(footprint(place, scale), area));

/** The nearest place that a pet may have. In too small a terminal, it still stays on screen. */
export function allowedPlace(wanted: Point, terminal: Rect | undefined, desk: Desk): Point {
  const area = areaFor(wanted, terminal, desk);
  const display = desk.workAreas.find((workArea) => intersection(workArea, area)) ?? area;
  return moveInto(moveInto(wanted, area, desk.scale), display, desk.scale);
}

/** How far a pet could fall, on its display or in its terminal. */
export function roomBelow({ place, terminal }: Placement, desk: Desk): number {
  return Math.max(0, bottom(areaFor(place, terminal, desk)) - place.y);
}

/** A confined pet moves when its terminal does. Any other goes where the user put it, or stays. */
function wantedPlace({ chosen, terminal, last, hasStrayed }: Placeable, desk: Desk): Point {
  if (!terminal)
    return (hasStrayed ? undefined : chosen) ?? last?.place ?? cornerOf(desk.workAreas[0]);
  if (!last) return cornerOf(terminal);
  return plus(last.place, minus(cornerOf(terminal), cornerOf(last.terminal ?? terminal)));
}

/** The nearest place that no pet has. Beside is better than above, where it would cover a bubble. */
export function freePlace(pet: Placeable, taken: readonly Point[], desk: Desk): Point {
  const wanted = allowedPlace(wantedPlace(pet, desk), pet.terminal, desk);
  const { width, height } = footprint(wanted, desk.scale);
  const isFree = ({ x, y }: Point): boolean =>
    taken.every((other) => Math.abs(other.x - x) >= width || Math.abs(other.y - y) >= height);
  if (isFree(wanted)) return wanted;

  const columns = [wanted.x, ...taken.flatMap(({ x }) => [x - width, x + width])];
  const rows = [wanted.y, ...taken.flatMap(({ y }) => [y - height, y + height])];
  const away = (place: Point, axis: 'x' | 'y'): number => Math.abs(place[axis] - wanted[axis]);
  const [best] = rows
    .flatMap((y) => columns.map((x) => allowedPlace({ x, y }, pet.terminal, desk)))
    .filter(isFree)
    .sort((a, b) => away(a, 'y') - away(b, 'y') || away(a, 'x') - away(b, 'x'));
  return best ?? wanted;
}

/**
 * The order in which pets get their places, lowest first. A pet that is confined to a terminal has
 * the fewest places to choose from, so it goes before the others. Within either group, a pet that
 * stands still goes before one that has walked away, and that one before a pet that is new.
 */
function rank({ terminal, chosen, last, hasStrayed }: Placeable): number {
  const settled = last && !hasStrayed;
  return [
    terminal && settled,
    terminal && last,
    terminal,
    chosen && settled,
    settled,
    last,
    true,
  ].findIndex(Boolean);
}

/** Places every pet on a live display, with no overlap wherever there is room. */
export function layOut<Pet extends Placeable>(
  pets: readonly Pet[],
  desk: Desk,
): Map<Pet, Placement> {
  const placements = new Map<Pet, Placement>();
  for (const pet of pets.toSorted((a, b) => rank(a) - rank(b))) {
    const taken = [...placements.values()].map(({ place }) => place);
    placements.set(pet, { place: freePlace(pet, taken, desk), terminal: pet.terminal });
  }
  return placements;
}

/** A pet's window. It steps back from a display's edge while a bubble or the list would cross it. */
export function windowBounds(place: Point, hitAreas: readonly Rect[], desk: Desk): Rect {
  const origin = minus(place, { x: PET_WINDOW.width / 2, y: PET_WINDOW.height });
  const drawn = hitAreas
    .map((area) => ({ ...area, ...plus(origin, area) }))
    .reduce(union, footprint(place, desk.scale));
  return { ...plus(origin, shiftInto(drawn, areaFor(place, undefined, desk))), ...PET_WINDOW };
}

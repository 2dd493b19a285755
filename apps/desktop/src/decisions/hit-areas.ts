import { PET_WINDOW, type Point, type Rect } from '@open-pets/protocol';
import { contains, intersection, minus } from './geometry.ts';

const MAX_AREAS = 64;

/** What a page sent, as whole-pixel rectangles inside its window. Anything else is dropped. */
export function readHitAreas(sent: unknown): Rect[] {
  if (!Array.isArray(sent)) return [];
  return sent.slice(0, MAX_AREAS).flatMap((area: Rect | null) => {
    if (!area || ![area.x, area.y, area.width, area.height].every(Number.isInteger)) return [];
    return intersection(area, { x: 0, y: 0, ...PET_WINDOW }) ?? [];
  });
}

export function takesClick(hitAreas: readonly Rect[], window: Point, pointer: Point): boolean {
  return hitAreas.some((area) => contains(area, minus(pointer, window)));
}

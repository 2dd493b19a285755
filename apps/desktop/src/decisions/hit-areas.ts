import { PET_WINDOW, type Point, type Rect } from '@open-pets/protocol';
import { contains, intersection, minus, rounded } from './geometry.ts';

/** A window that is cut out takes a few areas for each row of pixels. */
const MAX_AREAS = 4_096;
const WINDOW: Rect = { x: 0, y: 0, ...PET_WINDOW };

/** What a page sent, as whole-pixel rectangles inside its window. Anything else is dropped. */
export function readHitAreas(sent: unknown): Rect[] {
  if (!Array.isArray(sent)) return [];
  return sent.slice(0, MAX_AREAS).flatMap((area: Rect | null) => {
    if (!area || ![area.x, area.y, area.width, area.height].every(Number.isInteger)) return [];
    return intersection(area, WINDOW) ?? [];
  });
}

/** What a page sent, as a whole-pixel point inside its window. */
export function readPoint(sent: unknown): Point | undefined {
  const point = rounded(Object(sent) as Point);
  return contains(WINDOW, point) ? point : undefined;
}

export function takesClick(hitAreas: readonly Rect[], window: Point, pointer: Point): boolean {
  return hitAreas.some((area) => contains(area, minus(pointer, window)));
}

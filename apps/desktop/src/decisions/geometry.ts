import type { Point, Rect } from '@open-pets/protocol';

export const right = ({ x, width }: Rect): number => x + width;
export const bottom = ({ y, height }: Rect): number => y + height;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
export const length = ({ x, y }: Point): number => Math.hypot(x, y);
export const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const middleOf = ({ x, y, width, height }: Rect): Point =>
  rounded({ x: x + width / 2, y: y + height / 2 });

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function between(topLeft: Point, bottomRight: Point): Rect {
  const { x: width, y: height } = minus(bottomRight, topLeft);
  return { ...topLeft, width, height };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < right(rect) && y >= rect.y && y < bottom(rect);
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const shared = between(
    { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) },
    { x: Math.min(right(a), right(b)), y: Math.min(bottom(a), bottom(b)) },
  );
  return shared.width > 0 && shared.height > 0 ? shared : undefined;
}

export function union(a: Rect, b: Rect): Rect {
  return between(
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { x: Math.max(right(a), right(b)), y: Math.max(bottom(a), bottom(b)) },
  );
}

/** The least move that brings `rect` inside `area`. One that is too big keeps its top left inside. */
export function shiftInto(rect: Rect, area: Rect): Point {
  const inside = {
    x: clamp(rect.x, area.x, right(area) - rect.width),
    y: clamp(rect.y, area.y, bottom(area) - rect.height),
  };
  return minus(inside, rect);
}

export function nearest(areas: readonly [Rect, ...Rect[]], point: Point): Rect {
  const distance = (area: Rect): number =>
    length(shiftInto({ ...point, width: 0, height: 0 }, area));
  return areas.reduce((best, area) => (distance(area) < distance(best) ? area : best));
}

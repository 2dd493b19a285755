import type { Rect } from '@open-pets/protocol';

/** The smallest part of a picture outside which all is clear. A blank picture has none. */
export function inkedArea({
  data,
  width,
  height,
}: Pick<ImageData, 'data' | 'width' | 'height'>): Rect | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (bottom < 0) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

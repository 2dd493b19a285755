import type { Rect } from '@open-pets/protocol';
import { pictureOf } from '../sprite/draw.ts';

/** A fainter pixel is left out, or its black backing would show as a dark fringe. */
const LEAST_ALPHA = 160;

let stencil: OffscreenCanvasRenderingContext2D | undefined;

/** Paints an element's picture or rounded background. Its children follow, cut off as they are. */
function paint(context: OffscreenCanvasRenderingContext2D, element: HTMLElement): void {
  // The browser, too, puts the edges of a box on whole pixels.
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left), Math.round(top)];
  const [width, height] = [Math.round(right) - x, Math.round(bottom) - y];
  if (element instanceof HTMLCanvasElement) {
    return context.drawImage(pictureOf(element), x, y, width, height);
  }

  const style = getComputedStyle(element);
  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.rotate(((parseFloat(style.rotate) || 0) * Math.PI) / 180);
  const [across, down] =
    style.rotate === 'none' ? [width, height] : [element.offsetWidth, element.offsetHeight];
  context.beginPath();
  context.roundRect(-across / 2, -down / 2, across, down, parseFloat(style.borderTopLeftRadius));
  context.resetTransform();
  context.fillStyle = style.backgroundColor;
  context.fill();
  if (style.overflow !== 'visible') context.clip();
  for (const child of element.children) if (child instanceof HTMLElement) paint(context, child);
  context.restore();
}

/** A rectangle for each run of opaque pixels in a row. Equal runs in adjacent rows are merged. */
function solidAreas({ data, width, height }: ImageData): Rect[] {
  const areas: Rect[] = [];
  const lastAt = new Map<number, Rect>();
  const isSolid = (x: number, y: number): boolean =>
    x < width && (data[(y * width + x) * 4 + 3] ?? 0) >= LEAST_ALPHA;

  for (let y = 0; y < height; y++) {
    for (let end = 0; end < width; end++) {
      if (!isSolid(end, y)) continue;
      const x = end;
      while (isSolid(end, y)) end++;
      const above = lastAt.get(x);
      if (above?.width === end - x && above.y + above.height === y) {
        above.height += 1;
      } else {
        const run = { x, y, width: end - x, height: 1 };
        lastAt.set(x, run);
        areas.push(run);
      }
    }
  }
  return areas;
}

/** The CSS pixels that the pictures and backgrounds under `root` cover. Bare text is left out. */
export function silhouetteOf(root: HTMLElement): Rect[] {
  stencil ??= new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const { width, height } = stencil.canvas;
  stencil.clearRect(0, 0, width, height);
  paint(stencil, root);
  return solidAreas(stencil.getImageData(0, 0, width, height));
}

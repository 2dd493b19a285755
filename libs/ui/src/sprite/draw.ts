import type { Sheet } from './sheets.ts';

/** The event that a canvas sends after each frame. */
export const FRAME_DRAWN = 'frame-drawn';

const offscreenCanvases = new WeakMap<HTMLCanvasElement, OffscreenCanvas>();

/**
 * Lets a canvas that is still empty send its frames straight to the display, without a repaint of
 * the page. That saves a third of each frame's cost, but makes the canvas a layer of its own. A
 * `desynchronized` context would save the same, but with a GPU it can lose its transparency.
 */
export function bypassPage(canvas: HTMLCanvasElement): void {
  offscreenCanvases.set(canvas, canvas.transferControlToOffscreen());
}

/** What holds a canvas's latest frame. An element that bypasses the page gets it a moment later. */
export function pictureOf(canvas: HTMLCanvasElement): HTMLCanvasElement | OffscreenCanvas {
  return offscreenCanvases.get(canvas) ?? canvas;
}

/** Replaces the canvas's picture with one cell, standing on the middle of its lower edge. */
export function drawCell(
  canvas: HTMLCanvasElement,
  { cuttings, box, cell }: Sheet,
  index: number,
): void {
  const picture = pictureOf(canvas);
  // Resizing wipes a canvas, so it waits until there is a picture of the new size.
  if (picture.width !== box.width || picture.height !== box.height) Object.assign(picture, box);
  const context = picture.getContext('2d') as CanvasRect & CanvasDrawImage;
  context.clearRect(0, 0, box.width, box.height);
  const cutting = cuttings[index];
  const [left, top] = [Math.round((box.width - cell.width) / 2), box.height - cell.height];
  if (cutting) context.drawImage(cutting.image, left + cutting.x, top + cutting.y);
  canvas.dispatchEvent(new Event(FRAME_DRAWN, { bubbles: true }));
}

// A page that scales an image does so on its main thread, for tens of milliseconds a sheet.
import type { Point } from '@open-pets/protocol';
import type { Size } from './box.ts';
import { inkedArea } from './inked-area.ts';

export interface DecodeRequest {
  file: Blob;
  /** The size to scale each cell to. */
  cell: Size;
  columns: number;
  rows: number;
}

/** What is drawn in one cell, and where. About half of a sheet is clear, and that half is not kept. */
export interface Cutting extends Point {
  image: ImageBitmap;
}

/** Row by row. A blank cell has no cutting. */
export type Cuttings = (Cutting | undefined)[];

async function cutUp({ file, cell, columns, rows }: DecodeRequest): Promise<Cuttings> {
  const { width, height } = cell;
  const sheet = await createImageBitmap(file, {
    resizeWidth: width * columns,
    resizeHeight: height * rows,
    resizeQuality: 'high',
  });
  const board = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;

  const cuttings: Cuttings = [];
  for (let index = 0; index < columns * rows; index++) {
    board.clearRect(0, 0, width, height);
    board.drawImage(sheet, -(index % columns) * width, -Math.floor(index / columns) * height);
    const pixels = board.getImageData(0, 0, width, height);
    const area = inkedArea(pixels);
    const image =
      area && (await createImageBitmap(pixels, area.x, area.y, area.width, area.height));
    cuttings.push(image && { image, x: area.x, y: area.y });
  }
  sheet.close();
  return cuttings;
}

/** Answers on the request's own port with the cuttings, or with `null` for an unreadable file. */
addEventListener('message', async ({ data, ports: [port] }: MessageEvent<DecodeRequest>) => {
  const cuttings = await cutUp(data).catch(() => null);
  port?.postMessage(cuttings, cuttings?.flatMap((cutting) => cutting?.image ?? []) ?? []);
});

import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refuse } from '../errors.ts';
import type { Pack } from './pack.ts';

/** Refuses a sheet that has a good header and bad pixels. `decoder` is the built `decoder.ts`. */
export async function checkPixels(decoder: string, { sheet, sheetName }: Pack): Promise<void> {
  const workerData = { bytes: sheet, format: extname(sheetName).slice(1) };
  const [decodes] = await once(new Worker(decoder, { workerData }), 'message');
  if (!decodes) {
    refuse(`${sheetName} cannot be decoded as a still image. Download or export it again.`);
  }
}

import { refuse } from './errors.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

export const MAX_BYTES = {
  manifest: 128 * KIB,
  file: 100 * MIB,
  zip: 50 * MIB,
  unpacked: 200 * MIB,
  /** The file at the catalog's address, which in version 2 lists every pet. */
  catalogIndex: MIB,
  catalogPage: 250 * KIB,
  media: 10 * MIB,
};

export const MAX_ZIP_ENTRIES = 500;
export const MAX_IMAGE_SIDE = 8192;
/** A page holds four bytes for each pixel while it decodes a sheet. */
export const MAX_IMAGE_PIXELS = 4096 * 4096;

export function checkSize(name: string, size: number, limit: number): void {
  if (size <= limit) return;
  const worded = limit < MIB ? `${limit / KIB} KiB` : `${limit / MIB} MiB`;
  refuse(`${name} is larger than the limit of ${worded}.`);
}

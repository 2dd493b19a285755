import type { ServedFile } from '@open-pets/host';
import { GIF } from 'image-size/types/gif';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { refuse } from '../errors.ts';
import { MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from '../limits.ts';

const READERS = { webp: WEBP, png: PNG, jpeg: JPG, gif: GIF };
type ImageFormat = keyof typeof READERS;

export interface Image {
  format: ImageFormat;
  width: number;
  height: number;
}

/** All that is needed to check a sheet, so that listing many pets reads little of each. */
export interface FileEnds {
  head: Buffer;
  tail: Buffer;
  size: number;
}

export const END_BYTES = 256;

export const endsOf = (bytes: Buffer): FileEnds => ({
  head: bytes.subarray(0, END_BYTES),
  tail: bytes.subarray(-END_BYTES),
  size: bytes.length,
});

function measure(bytes: Buffer, formats: readonly ImageFormat[]): Image | undefined {
  try {
    const format = formats.find((candidate) => READERS[candidate].validate(bytes));
    if (!format) return undefined;
    const { width, height } = READERS[format].calculate(bytes);
    return { format, width, height };
  } catch {
    return undefined;
  }
}

/** Goes by the bytes, never by the file's name. */
function inspectImage(name: string, bytes: Buffer, formats: readonly ImageFormat[]): Image {
  const image = measure(bytes, formats);
  if (!image) refuse(`${name} is not an image of a supported kind (${formats.join(', ')}).`);
  const { width, height } = image;
  if (Math.max(width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS) {
    refuse(
      `${name} is too large at ${width}x${height}. The limit is ${MAX_IMAGE_SIDE} pixels a side and ${MAX_IMAGE_PIXELS} in all.`,
    );
  }
  return image;
}

export function inspectSheet(name: string, { head, tail, size }: FileEnds): Image {
  if (head.includes('git-lfs')) {
    refuse(`${name} is a Git LFS pointer, not an image. Run "git lfs pull" where it came from.`);
  }
  const image = inspectImage(name, head, ['webp', 'png']);
  const whole = image.format === 'png' ? tail.includes('IEND') : head.readUInt32LE(4) + 8 <= size;
  if (!whole) refuse(`${name} is cut short. Download or copy it again.`);
  return image;
}

/** Any picture that a page can show safely, which leaves out SVG. */
export function servedImage(bytes: Buffer): ServedFile {
  const { format } = inspectImage('it', bytes, ['png', 'jpeg', 'webp', 'gif']);
  return { bytes, contentType: `image/${format}` };
}

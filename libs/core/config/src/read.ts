import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { DiskError, InvalidFile, UnsafePath } from './errors.ts';
import type { ConfigFile } from './plan.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const DEFAULT_MAX_BYTES = 4 * MIB;
const BOM = '\uFEFF';

export function hashOf(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** The hash of a file as it is now, or `undefined` when it is absent. */
export function hashAt(path: string): string | undefined {
  const bytes = readBytes({ path, maxBytes: Infinity });
  return bytes && hashOf(bytes);
}

export function checkSize(file: ConfigFile, size: number, verb: 'is' | 'would be'): void {
  const { path, maxBytes = DEFAULT_MAX_BYTES } = file;
  if (size <= maxBytes) return;
  const limit = maxBytes >= MIB ? `${maxBytes / MIB} MiB` : `${maxBytes / KIB} KiB`;
  throw new InvalidFile({
    reason: 'limit',
    path,
    problem: `The file ${verb} larger than the limit of ${limit}.`,
    remedy: 'Make it smaller, or edit it by hand.',
  });
}

/** Looks before it reads, so that neither a huge file nor a named pipe can hold it up. */
export function readBytes(file: ConfigFile): Buffer | undefined {
  const stats = statSync(file.path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) {
    throw new UnsafePath({
      reason: 'not-a-file',
      path: file.path,
      problem: `This is ${stats.isDirectory() ? 'a folder' : 'a special file'}, not a regular file.`,
      remedy: 'Move it out of the way and try again.',
    });
  }
  checkSize(file, stats.size, 'is');
  return readFileSync(file.path);
}

/** Goes by the mode too, because the system lets root write a file that was marked read-only. */
export function checkWritable(path: string): void {
  if ((statSync(path).mode & 0o222) === 0) {
    throw new DiskError({
      reason: 'read-only',
      path,
      problem: 'The file is read-only.',
      remedy: 'Make it writable (chmod u+w), or add the entry wherever it is generated from.',
    });
  }
  accessSync(path, constants.W_OK);
}

/** Splits off the byte order mark, which edits never see and always keep. */
export function decode(path: string, bytes: Buffer): { bom: string; text: string } {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new InvalidFile({
      reason: 'encoding',
      path,
      problem: 'The file is not UTF-8 text. Some Windows editors save UTF-16 or a local code page.',
      remedy: 'Save it as UTF-8 and try again.',
    });
  }
  const whole = bytes.toString();
  const bom = whole.startsWith(BOM) ? BOM : '';
  return { bom, text: whole.slice(bom.length) };
}

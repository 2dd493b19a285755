// Reads and writes the files in our data folder. Other programs' files go through a transaction.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { retryWhileInUse } from '@open-pets/protocol/renames';
import writeFileAtomic from 'write-file-atomic';

/**
 * Replaces a file in one step. The file, and any folder made for it, is private. Without `fsync`, it
 * does not wait for the disk, and a power cut may undo the write.
 */
export function writePrivateFile(path: string, content: string | Buffer, fsync = true): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  retryWhileInUse(() => writeFileAtomic.sync(path, content, { mode: 0o600, fsync }));
}

/** Gives `undefined` for an absent or blank file. Throws for one that cannot be read or decoded. */
export function readOwnJson<Value>(
  path: string,
  decode: (json: unknown) => Value,
): Value | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  return text.trim() === '' ? undefined : decode(JSON.parse(text));
}

export function ownJsonText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Leaves a file alone that already holds this value. */
export function writeOwnJson(path: string, value: object, fsync = true): void {
  const text = ownJsonText(value);
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writePrivateFile(path, text, fsync);
}

import {
  closeSync,
  lstatSync,
  openSync,
  readSync,
  readdirSync,
  realpathSync,
  type Stats,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { refuse } from '../errors.ts';
import { checkSize } from '../limits.ts';
import { END_BYTES, type FileEnds } from './image.ts';
import type { PackSource } from './pack.ts';

/** A regular file in a pack, reached through no link. `undefined` when it is absent. */
export function statInside(folder: string, path: string, limit: number): Stats | undefined {
  let place = folder;
  let stats: Stats | undefined;
  for (const part of path.split('/')) {
    place = join(place, part);
    stats = lstatSync(place, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isSymbolicLink())
      refuse(`${path} is a symbolic link. Put the real file in the pack.`);
  }
  if (!stats?.isFile()) refuse(`${path} is not a regular file.`);
  checkSize(path, stats.size, limit);
  return stats;
}

export function readEnds(path: string, size: number): FileEnds {
  const length = Math.min(size, END_BYTES);
  const [head, tail] = [Buffer.alloc(length), Buffer.alloc(length)];
  const file = openSync(path, 'r');
  try {
    readSync(file, head, 0, length, 0);
    readSync(file, tail, 0, length, size - length);
  } finally {
    closeSync(file);
  }
  return { head, tail, size };
}

export function folderSource(folder: string): PackSource {
  return {
    name: basename(folder),
    path: realpathSync(folder),
    files: readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => entry.name),
    read: async (path, limit) => statInside(folder, path, limit) && readFile(join(folder, path)),
  };
}

import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, parse } from 'node:path';
import type { InstalledPet, ParamsOf } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { attempt, refuse, type PetError } from './errors.ts';
import type { PetFolders } from './inspect.ts';
import { MAX_BYTES, checkSize } from './limits.ts';
import { folderSource } from './pack/folder.ts';
import { readPack, type Pack, type PackSource } from './pack/pack.ts';
import { zipSource } from './pack/zip.ts';
import { storePack } from './store.ts';

type PackKind = ParamsOf<'pets.install-local'>['kind'];

async function sourceAt(path: string, kind?: PackKind): Promise<PackSource> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) refuse('there is no such file or folder. Check the path.');
  if (stats.isDirectory())
    return kind === 'zip' ? refuse('it is a folder, not a zip.') : folderSource(path);
  if (kind !== 'zip' && basename(path) === 'pet.json') return folderSource(dirname(path));
  if (kind === 'folder' || !stats.isFile()) refuse(`it is not a ${kind ?? 'zip or a folder'}.`);
  checkSize('the zip', stats.size, MAX_BYTES.zip);
  return zipSource(await readFile(path), parse(path).name);
}

/** With no `kind`, what is at the path decides. */
export function readPackAt(path: string, kind?: PackKind): Effect.Effect<Pack, PetError> {
  return attempt(`install ${path}`, async () => readPack(await sourceAt(path, kind)));
}

export function installPath(
  folders: PetFolders,
  path: string,
  kind?: PackKind,
): Effect.Effect<InstalledPet, PetError> {
  return Effect.flatMap(readPackAt(path, kind), (pack) => storePack(folders, pack));
}

/** `id` overrides the pack's own, for a catalog pet that was asked for by id. */
export function installZip(
  folders: PetFolders,
  zip: Buffer,
  id?: string,
): Effect.Effect<InstalledPet, PetError> {
  return attempt(`install ${id ?? 'the zip'}`, async () => readPack(await zipSource(zip, ''))).pipe(
    Effect.flatMap((pack) => storePack(folders, id ? { ...pack, id, origin: id } : pack)),
  );
}

import { readFileSync, readdirSync, existsSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_PET_ID, PET_ID_PATTERN, type PetInfo } from '@open-pets/protocol';
import { dataPath, type Machine } from '@open-pets/protocol/paths';
import { messageOf } from './errors.ts';
import { MAX_BYTES } from './limits.ts';
import { readEnds, statInside } from './pack/folder.ts';
import { inspectSheet } from './pack/image.ts';
import { layoutOf } from './pack/layout.ts';
import { MANIFEST_NAMES, parseManifest } from './pack/manifest.ts';
import { missingFile } from './pack/pack.ts';

/** Where pets live: those that ship with the product, and those that the user installed. */
export interface PetFolders {
  bundled: string;
  installed: string;
  /** The script that checks a sheet's pixels before a pet is let in. */
  decoder: string;
}

export const petFolders = (machine: Machine, dist: string): PetFolders => ({
  bundled: join(dist, 'pets'),
  installed: dataPath(machine, 'pets'),
  decoder: join(dist, 'decoder', 'main.cjs'),
});

export interface StoredPet {
  info: PetInfo;
  /** Its pack's `origin`, where that is not simply its id. */
  origin?: unknown;
  /** A broken pet has none. */
  sheet?: { path: string; contentType: string };
}

/** The field of an installed pet.json that holds `StoredPet.origin`. */
export const ORIGIN_FIELD = 'openpetsOrigin';

const REPLACED_PREFIX = '.replaced-';

/**
 * Where the old copy of a pet is kept while a new one is moved in. If that is cut short, the old
 * copy is used from here.
 */
export const replacedFolder = ({ installed }: PetFolders, id: string): string =>
  join(installed, `${REPLACED_PREFIX}${id}`);

export function installedFolder(folders: PetFolders, id: string): string | undefined {
  return [join(folders.installed, id), replacedFolder(folders, id)].find(existsSync);
}

const STANDARD_LAYOUT = { cellWidth: 192, cellHeight: 208, columns: 8, rows: 9 };

function statFirst(folder: string, paths: readonly string[], limit: number): [string, Stats] {
  for (const path of paths) {
    const stats = statInside(folder, path, limit);
    if (stats) return [path, stats];
  }
  return missingFile(paths);
}

function inspectFolder(folder: string, id: string, bundled: boolean): StoredPet {
  const info: PetInfo = {
    id,
    displayName: id,
    description: '',
    builtIn: id === BUILT_IN_PET_ID,
    bundled,
    broken: false,
    layout: STANDARD_LAYOUT,
    revision: '',
  };
  let origin: unknown;
  try {
    const [manifestName] = statFirst(folder, MANIFEST_NAMES, MAX_BYTES.manifest);
    const manifest = parseManifest(readFileSync(join(folder, manifestName)));
    info.displayName = manifest.displayName || id;
    info.description = manifest.description;
    origin = manifest.fields[ORIGIN_FIELD];

    const [sheetName, { size, mtimeMs }] = statFirst(folder, manifest.sheetPaths, MAX_BYTES.file);
    const path = join(folder, sheetName);
    const image = inspectSheet(sheetName, readEnds(path, size));
    return {
      info: {
        ...info,
        layout: layoutOf(sheetName, image, manifest),
        revision: `${size}-${mtimeMs}`,
      },
      origin,
      sheet: { path, contentType: `image/${image.format}` },
    };
  } catch (error) {
    return { info: { ...info, broken: true, problem: messageOf(error) }, origin };
  }
}

/** The pet as it is on disk now. An installed pet hides a bundled one, except the built-in pet. */
export function inspectPet(folders: PetFolders, id: string): StoredPet | undefined {
  if (!PET_ID_PATTERN.test(id)) return undefined;
  const bundled = join(folders.bundled, id);
  if (id === BUILT_IN_PET_ID) return inspectFolder(bundled, id, true);
  const installed = installedFolder(folders, id);
  if (installed) return inspectFolder(installed, id, false);
  return existsSync(bundled) ? inspectFolder(bundled, id, true) : undefined;
}

/** The names in a folder that are not plain files. A folder that cannot be read has none. */
export function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isFile())
      .map((entry) => entry.name)
      .sort();
  } catch {
    return [];
  }
}

/** The built-in pet, the other bundled ones, then the installed ones. */
export function petIds({ bundled, installed }: PetFolders): string[] {
  const installedIds = subfolders(installed).map((name) => name.replace(REPLACED_PREFIX, ''));
  return [...new Set([BUILT_IN_PET_ID, ...subfolders(bundled), ...installedIds])];
}

export function inspectPets(folders: PetFolders): StoredPet[] {
  return petIds(folders).flatMap((id) => inspectPet(folders, id) ?? []);
}

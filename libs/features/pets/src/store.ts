import { cpSync, existsSync, lstatSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import {
  BUILT_IN_PET_ID,
  type InstalledPet,
  type ResultOf,
  type Settings,
} from '@open-pets/protocol';
import { renameWithRetry } from '@open-pets/protocol/renames';
import * as Effect from 'effect/Effect';
import { attempt, refuse, type PetError } from './errors.ts';
import { placeFor } from './identity.ts';
import {
  ORIGIN_FIELD,
  inspectPet,
  installedFolder,
  replacedFolder,
  subfolders,
  type PetFolders,
} from './inspect.ts';
import { MAX_BYTES, checkSize } from './limits.ts';
import { NOTICE, type Pack } from './pack/pack.ts';
import { checkPixels } from './pack/pixels.ts';

/** No pet id begins with a dot, so a scan never takes work in progress for a pet. */
const SCRATCH_PREFIX = '.scratch-';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

// Windows keeps a deleted folder until its last watcher lets go, so this may take several tries.
const erase = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 5 });

async function eraseAbandonedScratch(parent: string): Promise<void> {
  for (const name of subfolders(parent).filter((entry) => entry.startsWith(SCRATCH_PREFIX))) {
    const stats = await stat(join(parent, name)).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await erase(join(parent, name));
  }
}

/**
 * Runs `use` with a temporary folder beside the pets, so that moving things in and out of it is a
 * rename.
 */
async function withScratch<Value>(
  parent: string,
  use: (scratch: string) => Promise<Value>,
): Promise<Value> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  await eraseAbandonedScratch(parent);
  const scratch = await mkdtemp(join(parent, SCRATCH_PREFIX));
  try {
    return await use(scratch);
  } finally {
    await erase(scratch);
  }
}

function manifestOf({ origin, manifest, sheetName }: Pack, id: string): Buffer {
  const own = {
    id,
    spritesheetPath: sheetName,
    [ORIGIN_FIELD]: origin === id ? undefined : origin,
  };
  const json = Buffer.from(JSON.stringify({ ...manifest.fields, ...own }));
  checkSize('pet.json', json.length, MAX_BYTES.manifest);
  return json;
}

const isPackFile = (name: string): boolean =>
  /^(pet\.json|spritesheet\.(webp|png))$/.test(name) || NOTICE.test(name);

/** Ends a replacement, whether it went through or was cut short. */
function settleReplacement(folders: PetFolders, id: string): void {
  const replaced = replacedFolder(folders, id);
  if (installedFolder(folders, id) === replaced)
    renameWithRetry(replaced, join(folders.installed, id));
  else rmSync(replaced, { recursive: true, force: true });
}

/**
 * Two folders cannot be swapped in one step, so the old one first moves to where it is still found.
 * It is synchronous so that two installs of one pet cannot interleave.
 */
function moveIntoPlace(scratch: string, folders: PetFolders, id: string): void {
  settleReplacement(folders, id);
  const target = join(folders.installed, id);
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (!existing) return renameWithRetry(scratch, target);
  if (!existing.isDirectory()) refuse(`${target} is a link or a file. Remove that pet first.`);

  // What the user keeps beside the pack, such as the drawing that it came from, stays.
  const filter = (path: string): boolean => !isPackFile(relative(target, path));
  cpSync(target, scratch, { recursive: true, verbatimSymlinks: true, filter });
  renameWithRetry(target, replacedFolder(folders, id));
  try {
    renameWithRetry(scratch, target);
  } finally {
    settleReplacement(folders, id);
  }
}

/** Adds the pet, or replaces an earlier copy of it. A different pet with its id keeps that id. */
export function storePack(folders: PetFolders, pack: Pack): Effect.Effect<InstalledPet, PetError> {
  return attempt(`install ${pack.id}`, async () => {
    if (pack.origin === BUILT_IN_PET_ID)
      refuse('that id belongs to the built-in pet. Give it another in pet.json.');
    await checkPixels(folders.decoder, pack);
    return withScratch(folders.installed, async (scratch): Promise<InstalledPet> => {
      for (const [name, bytes] of new Map(pack.notices).set(pack.sheetName, pack.sheet))
        await writeFile(join(scratch, name), bytes, { flush: true });

      // Nothing is awaited from here on, so no other install can take the same place.
      const { id, existing } = placeFor(folders, pack);
      writeFileSync(join(scratch, 'pet.json'), manifestOf(pack, id), { flush: true });
      moveIntoPlace(scratch, folders, id);
      return {
        ok: true,
        petId: id,
        displayName: pack.manifest.displayName || id,
        installed: true,
        replaced: existing && {
          displayName: existing.info.displayName,
          bundled: existing.info.bundled,
        },
        takenId: id === pack.id || existing ? undefined : pack.id,
      };
    });
  }).pipe(Effect.uninterruptible);
}

/** Moves a folder that holds more than a pack to beside the pets, whole, and returns where. */
async function setAsideIfItHasUserFiles(
  { installed }: PetFolders,
  id: string,
): Promise<string | undefined> {
  const folder = join(installed, id);
  if (!lstatSync(folder).isDirectory() || readdirSync(folder).every(isPackFile)) return undefined;
  const parent = `${installed}-removed`;
  await mkdir(parent, { recursive: true, mode: 0o700 });
  let keptAt = join(parent, id);
  for (let number = 2; existsSync(keptAt); number++) keptAt = join(parent, `${id}-${number}`);
  renameWithRetry(folder, keptAt);
  return keptAt;
}

/** `defaultPetId` is in the result when that setting has to change. */
export function removePet(
  folders: PetFolders,
  id: string,
  { defaultPetId }: Pick<Settings, 'defaultPetId'>,
): Effect.Effect<ResultOf<'pets.remove'>, PetError> {
  return attempt(`remove ${id}`, async () => {
    const { installed } = folders;
    const pet = inspectPet(folders, id);
    if (!pet) refuse('no such pet is installed. "openpets pets" lists them.');
    if (pet.info.bundled)
      refuse('it ships with OpenPets. Only pets that you installed can be removed.');
    settleReplacement(folders, id);
    const keptAt = await setAsideIfItHasUserFiles(folders, id);
    if (!keptAt)
      await withScratch(installed, async (scratch) =>
        renameWithRetry(join(installed, id), join(scratch, id)),
      );
    const defaultIsGone = id === defaultPetId && !inspectPet(folders, id);
    return { keptAt, defaultPetId: defaultIsGone ? BUILT_IN_PET_ID : undefined };
  }).pipe(Effect.uninterruptible);
}

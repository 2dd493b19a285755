// Different pets can end up wanting the same id, such as two whose own ids have no Latin letters.
import { readFileSync } from 'node:fs';
import { type PetFolders, type StoredPet, inspectPet } from './inspect.ts';
import { MAX_ID, type Pack } from './pack/pack.ts';

export interface Place {
  id: string;
  /** The copy of the same pet that is there already. */
  existing?: StoredPet;
}

export const hasOrigin = (pet: StoredPet, origin: string): boolean =>
  (pet.origin ?? pet.info.id) === origin;

/** The first of `id`, `id-2`, `id-3` and so on that is free or holds the same pet. */
export function findPlace(
  folders: PetFolders,
  wanted: string,
  isSame: (pet: StoredPet) => boolean,
): Place {
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : `-${number}`;
    const id = wanted.slice(0, MAX_ID - suffix.length) + suffix;
    const existing = inspectPet(folders, id);
    if (!existing || isSame(existing)) return { id, existing };
  }
}

/** Where an id is missing on either side, a pet with the same name and art is the same pet. */
function looksAlike({ info, origin, sheet }: StoredPet, pack: Pack): boolean {
  if (!sheet || info.bundled || (origin !== undefined && pack.manifest.id)) return false;
  const hasSameName = info.displayName === (pack.manifest.displayName || info.id);
  return hasSameName && readFileSync(sheet.path).equals(pack.sheet);
}

export function placeFor(folders: PetFolders, pack: Pack): Place {
  return findPlace(folders, pack.id, (pet) => hasOrigin(pet, pack.origin) || looksAlike(pet, pack));
}

import type { InstalledPet } from '@open-pets/protocol';
import { t } from '../../language/translate.ts';

/** What an install did, with what became of any pet that had the same id. */
export function installWords({ petId, displayName, replaced, takenId }: InstalledPet): string {
  const pet = { name: displayName, id: petId };
  if (takenId) return t('pets.install.doneRenamed', { ...pet, takenId });
  if (!replaced) return t('pets.install.done', pet);
  const key = replaced.bundled ? 'pets.install.doneHiding' : 'pets.install.doneReplacing';
  return t(key, { ...pet, other: replaced.displayName });
}

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ImportReport } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { PetError, attempt } from './errors.ts';
import { inspectPet, subfolders, type PetFolders } from './inspect.ts';
import { readPackAt } from './install.ts';
import { toPetId } from './pack/pack.ts';
import { storePack } from './store.ts';

/** Returns the new pet's id, or nothing when we have this very pet already. Never replaces one. */
const importFolder = Effect.fnUntraced(function* (folders: PetFolders, folder: string) {
  const pack = yield* readPackAt(folder, 'folder');
  // Petdex tells two pets with one id apart by a suffix on the folder.
  for (const id of [pack.id, toPetId(basename(folder)) || pack.id]) {
    const existing = inspectPet(folders, id);
    if (!existing) return (yield* storePack(folders, { ...pack, id })).petId;
    const { sheet } = existing;
    if (
      sheet &&
      (yield* attempt(`read ${id}`, async () => readFileSync(sheet.path).equals(pack.sheet)))
    ) {
      return undefined;
    }
  }
  return yield* new PetError(
    `Another pet has the id ${pack.id}. To install this one too, or in its place, run: openpets install "${folder}"`,
  );
});

/** Copies in every pet that is directly below one of `parents`. One bad pack does not stop the rest. */
export const importPets = Effect.fnUntraced(function* (
  folders: PetFolders,
  parents: readonly string[],
): Effect.fn.Return<ImportReport> {
  const report: ImportReport = { imported: [], skipped: [] };
  for (const parent of parents) {
    for (const name of subfolders(parent).filter((entry) => !entry.startsWith('.'))) {
      yield* Effect.match(importFolder(folders, join(parent, name)), {
        onSuccess: (id) => id && report.imported.push(id),
        onFailure: ({ message }) => report.skipped.push({ name, reason: message }),
      });
    }
  }
  return report;
});

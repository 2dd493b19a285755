import { importPets } from '@open-pets/pets/files';
import * as Effect from 'effect/Effect';
import { printJson } from '../define-command.ts';
import { folders, machine, tellHost } from './local.ts';

export const IMPORT_SUMMARY = 'copy in the pets of Codex, Petdex and the OpenPets app';

export async function runImport({ json }: { json?: boolean }): Promise<void> {
  const report = await Effect.runPromise(importPets(folders, machine));
  await tellHost();
  if (json) return printJson(report);

  for (const id of report.imported) console.log(`Imported ${id}.`);
  for (const { reason } of report.skipped) console.error(`Skipped. ${reason}`);
  if (report.imported.length === 0) {
    console.log('Found no new pets in the Codex, Petdex and OpenPets app folders.');
  }
}

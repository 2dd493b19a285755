import { resolve } from 'node:path';
import { foreignFolders } from '@open-pets/pets/files';
import { thisMachine } from '@open-pets/protocol/paths';
import { call } from '../call.ts';
import { type Output, printJson } from '../output.ts';

export const IMPORT_SUMMARY = 'copy in the pets of Codex, Petdex and the OpenPets app';

export async function runImport({ json }: Output): Promise<void> {
  // This shell may have variables that move those folders, and that a running host lacks.
  const from = foreignFolders(thisMachine()).map((folder) => resolve(folder));
  const { result: report } = await call('pets.import', { from });
  if (json) return printJson(report);

  for (const id of report.imported) console.log(`Imported ${id}.`);
  for (const { reason } of report.skipped) console.error(`Skipped. ${reason}`);
  if (report.imported.length === 0) {
    console.log('Found no new pets in the Codex, Petdex and OpenPets app folders.');
  }
}

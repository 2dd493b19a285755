import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { installFromCatalog, installPath } from '@open-pets/pets/files';
import { type InstalledPet, PET_ID_PATTERN } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { UsageError, defineCommand, printJson, withExamples } from '../define-command.ts';
import { IMPORT_SUMMARY, runImport } from '../pets/import.ts';
import { catalogOption, catalogUrl, folders, tellHost } from '../pets/local.ts';

interface Options {
  fromZip?: string;
  fromFolder?: string;
  import?: boolean;
  catalog?: string;
  json?: boolean;
}

/** Rewrites one line of the terminal, and prints nothing into a pipe. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

async function download(id: string, url: string): Promise<InstalledPet> {
  const onProgress = (received: number, total: number | null): void => {
    const amount = total ? `${Math.floor((received / total) * 100)}%` : `${received >> 10} KiB`;
    showStatus(`Downloading ${id}: ${amount}`);
  };
  showStatus(`Looking for ${id} in the catalog`);
  try {
    return await Effect.runPromise(installFromCatalog(folders, url, id, onProgress));
  } catch (cause) {
    // "openpets install claude" is a likely first guess.
    const hint = 'This command installs pets. To connect an agent, run "openpets setup".';
    throw new Error(`${(cause as Error).message}\n${hint}`, { cause });
  } finally {
    showStatus('');
  }
}

async function install(
  pet: string,
  { fromZip, fromFolder, catalog }: Options,
): Promise<InstalledPet> {
  if (fromZip) return Effect.runPromise(installPath(folders, resolve(fromZip), 'zip'));
  if (fromFolder) return Effect.runPromise(installPath(folders, resolve(fromFolder), 'folder'));
  if (PET_ID_PATTERN.test(pet) && !existsSync(resolve(pet, 'pet.json'))) {
    return download(pet, await catalogUrl(catalog));
  }
  if (existsSync(pet) || /[./\\]/.test(pet))
    return Effect.runPromise(installPath(folders, resolve(pet)));
  throw new UsageError(
    `${JSON.stringify(pet)} is neither a path nor a pet id. An id has lower-case letters, digits, "-" and "_".`,
  );
}

export default defineCommand('install', (command) =>
  withExamples(
    command,
    'openpets install mochi',
    'openpets install ~/Downloads/mochi.zip',
    'openpets install --from-folder ./mochi',
    'openpets install --import',
  )
    .argument('[pet]', "a catalog pet's id, or the path of a zip or a folder")
    .option('--from-zip <path>', 'install from this zip')
    .option('--from-folder <path>', 'install from this folder')
    .option('--import', IMPORT_SUMMARY)
    .addOption(catalogOption())
    .option('--json', 'print the result as JSON')
    .action(async (pet: string | undefined, options: Options) => {
      if ([pet, options.fromZip, options.fromFolder, options.import].filter(Boolean).length !== 1) {
        throw new UsageError(
          'Give one of: a pet id, a path, --from-zip, --from-folder or --import.',
        );
      }
      if (options.import) return runImport(options);

      const installed = await install(pet ?? '', options);
      await tellHost();
      if (options.json) return printJson(installed);
      console.log(`Installed ${installed.displayName} (${installed.petId}).`);
      console.log(`To make it your pet: openpets pets default ${installed.petId}`);
    }),
);

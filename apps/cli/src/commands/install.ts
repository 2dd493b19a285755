import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type InstalledPet, PET_ID_PATTERN, installWords } from '@open-pets/protocol';
import { call } from '../call.ts';
import { UsageError, defineCommand, withExamples } from '../define-command.ts';
import { printJson } from '../output.ts';
import { catalogOption } from '../pets/catalog-option.ts';
import { IMPORT_SUMMARY, runImport } from '../pets/import.ts';

const PROGRESS_EVERY_MS = 200;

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

async function showProgress(id: string, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(PROGRESS_EVERY_MS, undefined, { signal });
    const { installs } = (await call('pets.downloads', {})).result;
    const { receivedBytes, totalBytes } = installs.find(({ petId }) => petId === id) ?? {};
    if (receivedBytes === undefined || signal.aborted) continue;
    const amount = totalBytes
      ? `${Math.floor((receivedBytes / totalBytes) * 100)}%`
      : `${receivedBytes >> 10} KiB`;
    showStatus(`Downloading ${id}: ${amount}`);
  }
}

async function addFromDisk(path: string, kind?: 'zip' | 'folder'): Promise<InstalledPet> {
  return (await call('pets.add', { path: resolve(path), kind })).result;
}

async function download(id: string, catalogUrl: string | undefined): Promise<InstalledPet> {
  const finished = new AbortController();
  showStatus(`Looking for ${id} in the catalog`);
  // `showProgress` only ends by throwing: at the abort, or with an error that the download reports too.
  if (process.stderr.isTTY) showProgress(id, finished.signal).catch(() => undefined);
  try {
    return (await call('pets.download', { petId: id, catalogUrl })).result;
  } catch (cause) {
    // "openpets install claude" is a likely first guess.
    const hint = 'This command installs pets. To connect an agent, run "openpets setup".';
    throw new Error(`${(cause as Error).message}\n${hint}`, { cause });
  } finally {
    finished.abort();
    showStatus('');
  }
}

async function install(
  pet: string,
  { fromZip, fromFolder, catalog }: Options,
): Promise<InstalledPet> {
  if (fromZip) return addFromDisk(fromZip, 'zip');
  if (fromFolder) return addFromDisk(fromFolder, 'folder');
  if (PET_ID_PATTERN.test(pet) && !existsSync(resolve(pet, 'pet.json'))) {
    return download(pet, catalog || undefined);
  }
  if (existsSync(pet) || /[./\\]/.test(pet)) return addFromDisk(pet);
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
      if (options.json) return printJson(installed);
      console.log(installWords(installed));
      console.log(`To make it your pet: openpets pets default ${installed.petId}`);
    }),
);

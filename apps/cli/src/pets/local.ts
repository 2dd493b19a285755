import { ClientError, createClient } from '@open-pets/client';
import { settingsFile } from '@open-pets/host';
import { petFolders } from '@open-pets/pets/files';
import { DEFAULT_SETTINGS, type Settings } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { DIST } from '../dist.ts';

/** Pet commands work on the files, so they need no host. A running one is told afterwards. */
export const machine = thisMachine();
export const folders = petFolders(machine, DIST);

const stored = settingsFile(machine);
const host = createClient({ localOnly: true });

/** An unreadable settings file is reported, and is no reason to refuse the command. */
export async function readSettings(): Promise<Settings> {
  const chosen = await Effect.runPromise(stored.read).catch(({ message }: Error) => {
    console.error(`openpets: ${message}`);
  });
  return { ...DEFAULT_SETTINGS, ...chosen };
}

export async function updateSettings(changes: Partial<Settings>): Promise<void> {
  try {
    await host.call('settings.update', changes);
  } catch (error) {
    if (!(error instanceof ClientError && error.code === 'unavailable')) throw error;
    await Effect.runPromise(
      Effect.flatMap(stored.read, (chosen) => stored.write({ ...chosen, ...changes })),
    );
  }
}

/** The host would notice by itself in a moment. This way it knows before the next command runs. */
export async function tellHost(): Promise<void> {
  await host.call('pets.list', {}, { timeoutMs: 1000 }).catch(() => undefined);
}

export const catalogOption = (): Option =>
  new Option('--catalog <url>', 'use this catalog, not the one in the settings').env(
    'OPENPETS_CATALOG_URL',
  );

export async function catalogUrl(chosen: string | undefined): Promise<string> {
  return chosen || (await readSettings()).catalogUrl;
}

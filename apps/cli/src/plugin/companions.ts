import { setTimeout as sleep } from 'node:timers/promises';
import { type ClientError, createClient } from '@open-pets/client';
import { PluginLibrary, rowOf } from '@open-pets/companions/files';
import type { MethodName, ParamsOf, PluginRow, ResultOf } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { DIST } from '../dist.ts';

const START_PATIENCE_MS = 4000;
const POLL_MS = 100;

export const library = new PluginLibrary(thisMachine(), DIST);

/** Gives `undefined` when the host is not running. */
async function askHost<Name extends MethodName>(
  method: Name,
  params: ParamsOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const client = createClient({ localOnly: true, timeoutMs: 10_000 });
  return client.call(method, params).catch((error: ClientError) => {
    if (error.code === 'unavailable') return undefined;
    throw error;
  });
}

/** Asking for the list is also what makes a running host pick up changes on disk. */
async function liveRows(): Promise<PluginRow[] | undefined> {
  return (await askHost('plugins.list', {}))?.plugins;
}

export async function listCompanions(): Promise<{ rows: PluginRow[]; live: boolean }> {
  const live = await liveRows();
  return { rows: live ?? library.ids().map((id) => rowOf(library.get(id))), live: Boolean(live) };
}

/** Tells a running host about a change, and gives the plugin's row once it has started or failed. */
export async function settledRow(id: string): Promise<PluginRow | undefined> {
  for (let waited = 0; ; waited += POLL_MS) {
    const row = (await liveRows())?.find((candidate) => candidate.id === id);
    if (row?.state !== 'starting' || waited >= START_PATIENCE_MS) return row;
    await sleep(POLL_MS);
  }
}

/** The row of a plugin that was just turned on. One that breaks as it starts is a failure. */
export async function startedRow(id: string): Promise<PluginRow | undefined> {
  const row = await settledRow(id);
  if (row?.state !== 'broken') return row;
  throw new Error(
    `${row.name} is installed, but broke as it started. ${row.problem}\nAdd a fixed version, or turn it off with "openpets plugin disable ${id}".`,
  );
}

/** A running host does it itself, since it has to stop the plugin first. */
export async function removeCompanion(id: string): Promise<void> {
  library.checkRemovable(id);
  if (!(await askHost('plugins.remove', { pluginId: id }))) library.remove(id);
}

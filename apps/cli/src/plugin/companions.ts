import type { PluginRow } from '@open-pets/protocol';
import { call } from '../call.ts';

export async function findCompanion(id: string): Promise<PluginRow | undefined> {
  return (await call('plugins.list', {})).result.plugins.find((row) => row.id === id);
}

/**
 * The row of a plugin that was just turned on, or nothing while the host is stopped. One that breaks
 * as it starts is a failure.
 */
export async function startedRow(id: string): Promise<PluginRow | undefined> {
  const { result, hostRunning } = await call('plugins.await-start', { pluginId: id });
  const row = hostRunning ? result.plugins.find((each) => each.id === id) : undefined;
  if (row?.state !== 'broken') return row;
  throw new Error(
    `${row.name} is installed, but broke as it started. ${row.problem}\nAdd a fixed version, or turn it off with "openpets plugin disable ${id}".`,
  );
}

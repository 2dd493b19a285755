import { dirname } from 'node:path';
import type { PluginRow, PluginsView } from '@open-pets/protocol';
import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';

export interface Companion {
  id: string;
  /** The body of its `start(ctx)`. */
  start: string;
  permissions?: string[];
  /** Further fields of its manifest. */
  manifest?: object;
}

/** Writes a plugin's source below the sandbox's home, and gives its folder. */
export function writeCompanion(sandbox: Sandbox, companion: Companion): string {
  const { id, start, permissions = [], manifest } = companion;
  const basics = {
    manifestVersion: 3,
    runtime: 'javascript',
    sdkVersion: '3.0.0',
    version: '1.0.0',
  };
  sandbox.write(
    `${id}/openpets.plugin.json`,
    JSON.stringify({ ...basics, id, name: id, entry: 'index.js', permissions, ...manifest }),
  );
  const source = `export const register = (api) => api.register({ async start(ctx) { ${start} } });`;
  return dirname(sandbox.write(`${id}/index.js`, source));
}

export async function addCompanion(sandbox: Sandbox, companion: Companion): Promise<void> {
  const added = await sandbox.openpets([
    'plugin',
    'add',
    writeCompanion(sandbox, companion),
    '--yes',
  ]);
  if (added.code !== 0) throw new Error(added.stderr);
}

export async function rowOf(host: RunningHost, id: string): Promise<PluginRow | undefined> {
  return (await host.call<PluginsView>('plugins.list')).plugins.find((row) => row.id === id);
}

/** The plugin's row, once it has started or failed to. */
export function settled(host: RunningHost, id: string): Promise<PluginRow> {
  return waitFor(`${id} to start`, async () => {
    const row = await rowOf(host, id);
    return row?.state !== 'starting' && row;
  });
}

import { dirname } from 'node:path';
import type { PluginLogLine, PluginRow, PluginsView } from '@open-pets/protocol';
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

/** The next host finds a session of the project `merger`, which has waited for five minutes. */
export async function leaveOverdueWait(sandbox: Sandbox): Promise<void> {
  const earlier = await sandbox.startHost();
  const wait = { agent: 'claude', session: 'a', project: 'merger', kind: 'wait' };
  await earlier.call('session.event', { ...wait, need: 'approval', at: Date.now() });
  await earlier.stop();
  const log = sandbox.read('.openpets/sessions.jsonl') ?? '';
  const backdated = log.replace(/"since":(\d+)/g, (_, at) => `"since":${at - 5 * 60_000}`);
  sandbox.write('.openpets/sessions.jsonl', backdated);
}

/** A plugin's `start` that lets a test run any code in it, through `evaluate`. */
export const EVALUATOR = `
  const heard = [];
  await ctx.commands.register({ id: 'evaluate', title: 'Evaluate', timeoutMs: 30000 }, async ({ code }) => {
    const result = await Function('ctx', 'heard', 'return ' + code)(ctx, heard);
    await ctx.log.info('=' + JSON.stringify(result ?? null));
  });`;

/** The value of an expression, which sees the plugin's `ctx` and a list `heard` that lasts. */
export async function evaluate(
  host: RunningHost,
  pluginId: string,
  code: string,
): Promise<unknown> {
  await host.call('plugins.run', { pluginId, commandId: 'evaluate', values: { code } });
  const { lines } = await host.call<{ lines: PluginLogLine[] }>('plugins.logs', { pluginId });
  return JSON.parse(lines.findLast(({ text }) => text.startsWith('='))?.text.slice(1) ?? '');
}

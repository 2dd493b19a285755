import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Trial } from '../src/conformance/index.ts';
import { commandHooks, defineIntegration, mcpEntry } from '../src/index.ts';

export const settingsOf = ({ folder }) => ({ path: join(folder, 'settings.json'), syntax: 'json' });

export const hooksOf = (context, options = {}) =>
  commandHooks({
    file: settingsOf(context),
    shape: 'nested',
    bundle: { file: 'acme-hook.cjs' },
    events: ['Start', 'Stop'],
    entry: (command) => ({ type: 'command', command }),
    windowsShell: 'cmd',
    ...options,
  });

/** A made-up agent with hooks and an MCP entry in one file, unless `changes` say otherwise. */
export function acme(changes = {}) {
  return defineIntegration({
    id: 'acme',
    name: 'Acme',
    summary: 'Made up.',
    folder: ({ machine }) => join(machine.home, '.acme'),
    parts: (context) => [hooksOf(context), mcpEntry({ file: settingsOf(context) })],
    runtime: { through: 'hooks', bundles: ['acme-hook.cjs', 'mcp.cjs'], reports: [] },
    ...changes,
  });
}

export function useTrial(integration = acme(), settings = undefined) {
  const trial = new Trial(integration);
  onTestFinished(() => trial.dispose());
  const path = join(trial.home, '.acme', 'settings.json');
  const save = (value) => trial.write(path, JSON.stringify(value, null, 2));
  if (settings) save(settings);
  return Object.assign(trial, {
    save,
    settings: () => JSON.parse(readFileSync(path, 'utf8')),
    runtime: (name) => join(trial.home, '.openpets', 'runtime', name),
    hasBundle: (name) => existsSync(join(trial.home, '.openpets', 'runtime', name)),
  });
}

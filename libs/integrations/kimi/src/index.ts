import {
  type Integration,
  commandHooks,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { table } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'kimi-hook.cjs' };

export const kimi: Integration = defineIntegration({
  id: 'kimi',
  name: 'Kimi Code',
  summary: 'Shows each session live.',
  modes: ['bundled', 'local'],
  program: { name: 'kimi' },
  folder: ({ machine }) => joinOn(machine, machine.home, '.kimi'),
  parts: ({ machine, folder }) => [
    commandHooks({
      file: { path: joinOn(machine, folder, 'settings.json'), syntax: 'json' },
      shape: 'nested',
      bundle: HOOK_BUNDLE,
      events: table.events,
      entry: (command) => ({ type: 'command', command }),
      windowsShell: 'powershell',
    }),
  ],
  runtime: { through: 'hooks', bundles: [HOOK_BUNDLE.file], reports: ['busy', 'done'] },
});

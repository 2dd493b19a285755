import {
  type Integration,
  commandHooks,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { table } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'droid-hook.cjs' };

export const droid: Integration = defineIntegration({
  id: 'droid',
  name: 'Droid',
  summary: 'Shows each session live.',
  modes: ['bundled', 'local'],
  program: { name: 'droid' },
  folder: ({ machine }) => joinOn(machine, machine.home, '.droid'),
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

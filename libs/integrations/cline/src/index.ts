import {
  type Integration,
  commandHooks,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { table } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'cline-hook.cjs' };

export const cline: Integration = defineIntegration({
  id: 'cline',
  name: 'Cline',
  summary: 'Shows each session live.',
  modes: ['bundled', 'local'],
  program: { name: 'cline' },
  folder: ({ machine }) => joinOn(machine, machine.home, '.cline'),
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

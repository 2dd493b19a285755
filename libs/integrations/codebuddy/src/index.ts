import {
  type Integration,
  commandHooks,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { table } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'codebuddy-hook.cjs' };

export const codebuddy: Integration = defineIntegration({
  id: 'codebuddy',
  name: 'CodeBuddy',
  summary: 'Shows each session live.',
  modes: ['bundled', 'local'],
  program: { name: 'codebuddy' },
  folder: ({ machine }) => joinOn(machine, machine.home, '.codebuddy'),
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

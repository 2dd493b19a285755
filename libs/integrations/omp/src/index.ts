import {
  type Integration,
  commandHooks,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { table } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'omp-hook.cjs' };

export const omp: Integration = defineIntegration({
  id: 'omp',
  name: 'oh-my-pi',
  summary: 'Shows each session live.',
  modes: ['bundled', 'local'],
  program: { name: 'omp' },
  folder: ({ machine }) => joinOn(machine, machine.home, '.omp'),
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

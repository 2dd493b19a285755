import table from './mapping.cjs';

/** @param {typeof import('@open-pets/integration-sdk')} sdk The SDK of the OpenPets that loads this. */
export default ({ defineIntegration, joinOn, mappedHooks, MAPPED_HOOK }) =>
  defineIntegration({
    id: '__ID__',
    name: '__NAME__',
    summary: 'Shows each session live.',
    modes: ['bundled'],
    folder: ({ machine }) => joinOn(machine, machine.home, '.__ID__'),
    parts: (context) => [
      mappedHooks(context, {
        file: { path: joinOn(context.machine, context.folder, 'hooks.json'), syntax: 'json' },
        shape: 'flat',
        events: table.events,
        entry: (command) => ({ command }),
        windowsShell: 'powershell',
        mapping: new URL('mapping.cjs', import.meta.url),
      }),
    ],
    runtime: {
      through: 'hooks',
      bundles: [MAPPED_HOOK.file],
      reports: ['busy', 'waiting', 'done', 'failed'],
    },
  });

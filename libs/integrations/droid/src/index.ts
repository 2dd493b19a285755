import {
  type Integration,
  agentFolder,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { HOOK_BUNDLE, hooks } from './hooks.ts';

export const droid: Integration = defineIntegration({
  id: 'droid',
  name: 'Droid',
  summary: 'Shows each session live, with its approvals and questions.',
  modes: ['bundled', 'local'],
  program: { name: 'droid', package: 'droid' },
  // The variable stands in for the home folder, not for `.factory`.
  folder: ({ machine }) =>
    joinOn(machine, agentFolder(machine, 'FACTORY_HOME_OVERRIDE'), '.factory'),
  parts: hooks,
  afterConnecting: 'Restart Droid.',
  runtime: {
    through: 'hooks',
    bundles: [HOOK_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'It does not tell of an answer, so the wait lasts until the tool has ended. Only headless runs have been tested.',
    tested: '0.215.0',
  },
});

import { type Integration, agentFolder, defineHookAgent } from '@open-pets/integration-sdk';
import { HOOKS_FILE, grokTable } from './runtime/mapping.ts';

export const grok: Integration = defineHookAgent({
  id: 'grok',
  name: 'Grok',
  summary: 'Shows each Grok Build session live, with its approvals and questions.',
  program: { name: 'grok', package: '@xai-official/grok' },
  folder: ({ machine }) => agentFolder(machine, 'GROK_HOME', '.grok'),
  hooks: () => ({
    file: HOOKS_FILE,
    shape: 'nested',
    events: grokTable.events,
    entry: (command) => ({ type: 'command', command, timeout: 5 }),
    hasFollower: true,
    checksVariables: true,
    windowsShell: 'powershell',
  }),
  runtime: {
    through: 'follower',
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '1.0.41',
  },
});

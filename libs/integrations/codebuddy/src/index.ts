import { type Integration, agentFolder, defineHookAgent } from '@open-pets/integration-sdk';
import { codebuddyTable } from './runtime/mapping.ts';

export const codebuddy: Integration = defineHookAgent({
  id: 'codebuddy',
  name: 'CodeBuddy',
  summary: 'Shows each session live, with its approvals.',
  program: { name: 'codebuddy', package: '@tencent-ai/codebuddy-code' },
  folder: ({ machine }) => agentFolder(machine, 'CODEBUDDY_CONFIG_DIR', '.codebuddy'),
  hooks: () => ({
    file: 'settings.json',
    shape: 'nested',
    events: codebuddyTable.events,
    entry: (command) => ({ type: 'command', command, timeout: 5 }),
    unixShell: 'login',
    windowsShell: 'bash-or-powershell',
    offSwitch: { at: ['disableAllHooks'], value: true },
  }),
  runtime: {
    through: 'hooks',
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'It does not tell of an approval, so the wait lasts until the tool has ended. Only headless runs have been tested.',
    tested: '2.192.0',
  },
});

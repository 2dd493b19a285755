import { type Integration, agentFolder, defineHookAgent } from '@open-pets/integration-sdk';
import { qwenTable } from './runtime/mapping.ts';

/** Early versions count in milliseconds. Later ones count in seconds, but only below 1000. */
const TIMEOUT = 5_000;

export const qwen: Integration = defineHookAgent({
  id: 'qwen',
  name: 'Qwen Code',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'qwen', package: '@qwen-code/qwen-code' },
  folder: ({ machine }) => agentFolder(machine, 'QWEN_HOME', '.qwen'),
  hooks: ({ machine }) => ({
    file: 'settings.json',
    syntax: 'jsonc',
    shape: 'nested',
    events: qwenTable.events,
    entry: (command) => ({
      type: 'command',
      name: 'openpets',
      command,
      timeout: TIMEOUT,
      shell: machine.platform === 'win32' ? 'powershell' : undefined,
    }),
    hasFollower: true,
    windowsShell: 'powershell',
    offSwitch: { at: ['disableAllHooks'], value: true },
  }),
  runtime: {
    through: 'hooks',
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'An API error in a headless run shows only on Linux.',
    tested: '0.24.4',
  },
});

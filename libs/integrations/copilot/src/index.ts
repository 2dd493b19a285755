import {
  type Integration,
  agentFile,
  agentFolder,
  defineHookAgent,
  mcpEntry,
} from '@open-pets/integration-sdk';
import { HOOKS_FILE, copilotTable } from './runtime/mapping.ts';

const ALL_OFF = { at: ['disableAllHooks'], value: true };

export const copilot: Integration = defineHookAgent({
  id: 'copilot',
  name: 'Copilot CLI',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'copilot', package: '@github/copilot' },
  folder: ({ machine }) => agentFolder(machine, 'COPILOT_HOME', '.copilot'),
  hooks: (context) => ({
    file: HOOKS_FILE,
    shape: 'flat',
    requires: { version: 1 },
    events: copilotTable.events,
    args: (event) => ['--event', event],
    entry: (command) => ({
      type: 'command',
      [context.machine.platform === 'win32' ? 'powershell' : 'bash']: command,
      timeoutSec: 3,
    }),
    hasFollower: true,
    windowsShell: 'powershell',
    offSwitch: [ALL_OFF, { ...ALL_OFF, files: [agentFile(context, 'settings.json', 'jsonc')] }],
  }),
  mcpOnRequest: (context) =>
    mcpEntry({
      file: agentFile(context, 'mcp-config.json', 'jsonc'),
      entry: (command, args) => ({ type: 'local', command, args, tools: ['*'] }),
      fillsVariables: true,
    }),
  runtime: {
    through: 'follower',
    mcpClient: /^(github-)?copilot\b/i,
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '1.0.102',
  },
});

import {
  type Integration,
  agentFile,
  agentFolder,
  defineHookAgent,
  joinOn,
  mcpEntry,
} from '@open-pets/integration-sdk';
import { geminiTable } from './runtime/mapping.ts';

const SETTINGS = 'settings.json';
const HOOK_NAME = 'openpets';

export const gemini: Integration = defineHookAgent({
  id: 'gemini',
  name: 'Gemini CLI',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'gemini', package: '@google/gemini-cli' },
  // The variable stands in for the home folder, not for `.gemini`.
  folder: ({ machine }) => joinOn(machine, agentFolder(machine, 'GEMINI_CLI_HOME'), '.gemini'),
  hooks: () => ({
    file: SETTINGS,
    syntax: 'jsonc',
    shape: 'nested',
    events: geminiTable.events,
    entry: (command) => ({ type: 'command', name: HOOK_NAME, command, timeout: 3_000 }),
    hasFollower: true,
    windowsShell: 'powershell',
    offSwitch: [
      { at: ['hooksConfig', 'enabled'], value: false },
      {
        at: ['hooksConfig', 'disabled'],
        value: HOOK_NAME,
        remedy: `In Gemini CLI, run: /hooks enable ${HOOK_NAME}`,
      },
    ],
  }),
  mcpOnRequest: (context) =>
    mcpEntry({ file: agentFile(context, SETTINGS, 'jsonc'), fillsVariables: true }),
  afterConnecting: 'Restart Gemini CLI. It runs hooks only in folders that you have trusted.',
  runtime: {
    through: 'follower',
    mcpClient: /^gemini-cli/i,
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'It does not tell when you approve an MCP or web tool, so that wait is marked unconfirmed after 10 seconds, and ends with the tool.',
    tested: '0.72.0',
  },
});

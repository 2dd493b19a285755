import {
  type Integration,
  type JsonFile,
  MCP_BUNDLE,
  type Part,
  type PartContext,
  WITH_MCP_FLAG,
  agentFolder,
  commandHooks,
  defineIntegration,
  joinOn,
  mcpEntry,
  withMcp,
} from '@open-pets/integration-sdk';
import { geminiTable } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'gemini-hook.cjs' };
const HOOK_NAME = 'openpets';

function settingsFile({ machine, folder }: PartContext): JsonFile {
  return { path: joinOn(machine, folder, 'settings.json'), syntax: 'jsonc' };
}

function hooks(file: JsonFile): Part {
  return commandHooks({
    file,
    shape: 'nested',
    bundle: HOOK_BUNDLE,
    events: geminiTable.events,
    entry: (command) => ({ type: 'command', name: HOOK_NAME, command, timeout: 3_000 }),
    passesPid: true,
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
  });
}

export const gemini: Integration = defineIntegration({
  id: 'gemini',
  name: 'Gemini CLI',
  summary: 'Shows each session live, with its approvals and questions.',
  modes: ['bundled', 'local'],
  flags: [WITH_MCP_FLAG],
  program: { name: 'gemini', package: '@google/gemini-cli' },
  // The variable stands in for the home folder, not for `.gemini`.
  folder: ({ machine }) => joinOn(machine, agentFolder(machine, 'GEMINI_CLI_HOME'), '.gemini'),
  parts: (context) => [
    hooks(settingsFile(context)),
    withMcp(context, mcpEntry({ file: settingsFile(context), fillsVariables: true })),
  ],
  afterConnecting: 'Restart Gemini CLI. It runs hooks only in folders that you have trusted.',
  runtime: {
    through: 'follower',
    mcpClient: /^gemini-cli/i,
    bundles: [HOOK_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'After you approve a tool that is no shell command, such as an MCP tool, it shows as waiting until that tool has ended.',
    tested: '0.72.0',
  },
});

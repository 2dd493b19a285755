import {
  type Integration,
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
import { copilotTable } from './runtime/mapping.ts';

const HOOK_BUNDLE = { file: 'copilot-hook.cjs' };
const ALL_OFF = { at: ['disableAllHooks'], value: true };

function hooks({ machine, folder }: PartContext): Part {
  const shell = machine.platform === 'win32' ? 'powershell' : 'bash';
  return commandHooks({
    file: { path: joinOn(machine, folder, 'hooks', 'openpets.json'), syntax: 'json' },
    shape: 'flat',
    requires: { version: 1 },
    bundle: HOOK_BUNDLE,
    events: copilotTable.events,
    args: (event) => ['--event', event],
    entry: (command) => ({ type: 'command', [shell]: command, timeoutSec: 3 }),
    passesPid: true,
    hasFollower: true,
    windowsShell: 'powershell',
    offSwitch: [
      ALL_OFF,
      { ...ALL_OFF, files: [{ path: joinOn(machine, folder, 'settings.json'), syntax: 'jsonc' }] },
    ],
  });
}

function mcpServer({ machine, folder }: PartContext): Part {
  return mcpEntry({
    file: { path: joinOn(machine, folder, 'mcp-config.json'), syntax: 'jsonc' },
    entry: (command, args) => ({ type: 'local', command, args, tools: ['*'] }),
    fillsVariables: true,
  });
}

export const copilot: Integration = defineIntegration({
  id: 'copilot',
  name: 'Copilot CLI',
  summary: 'Shows each session live, with its approvals and questions.',
  modes: ['bundled', 'local'],
  flags: [WITH_MCP_FLAG],
  program: { name: 'copilot', package: '@github/copilot' },
  folder: ({ machine }) => agentFolder(machine, 'COPILOT_HOME', '.copilot'),
  parts: (context) => [hooks(context), withMcp(context, mcpServer(context))],
  afterConnecting: 'Restart Copilot CLI.',
  runtime: {
    through: 'follower',
    mcpClient: /^(github-)?copilot\b/i,
    bundles: [HOOK_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '1.0.102',
  },
});

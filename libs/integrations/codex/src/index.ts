import {
  type Integration,
  agentFolder,
  defineHookAgent,
  mcpEntry,
} from '@open-pets/integration-sdk';
import { configFile, hooksFile } from './config.ts';
import { besideUsersHooks } from './placement.ts';
import { codexTable } from './runtime/mapping.ts';
import { HOW_TO_TRUST, trustFindings } from './trust.ts';

/**
 * `codex exec` may exit after one of these, and takes unfinished async hooks with it. The others are
 * async, and so neither delay Codex nor put a status line in its output.
 */
const AWAITED_EVENTS = ['Stop', 'Interrupt', 'SessionEnd'];

/** Codex warns at every start about a longer one on `Interrupt` or `SessionEnd`. */
const TIMEOUT_SECONDS = 3;

export const codex: Integration = defineHookAgent({
  id: 'codex',
  name: 'Codex',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'codex', package: '@openai/codex' },
  folder: ({ machine }) => agentFolder(machine, 'CODEX_HOME', '.codex'),
  // Any change to these entries makes every user trust them again.
  hooks: (context) => ({
    file: hooksFile(context),
    shape: 'nested',
    events: codexTable.events,
    entry: (command, event) => ({
      type: 'command',
      command,
      timeout: TIMEOUT_SECONDS,
      ...(!AWAITED_EVENTS.includes(event) && { async: true }),
    }),
    hasFollower: true,
    keepsFirstLines: true,
    windowsShell: 'powershell',
    offSwitch: {
      files: [configFile(context)],
      at: ['features', 'hooks'],
      value: false,
      remedy: 'Run: codex features enable hooks',
    },
  }),
  parts: (_context, hooks) => [besideUsersHooks(hooks)],
  mcpOnRequest: (context) => mcpEntry({ file: configFile(context), at: ['mcp_servers'] }),
  afterConnecting: `Codex runs a new or changed hook only once you trust it. ${HOW_TO_TRUST}`,
  doctor: trustFindings,
  runtime: {
    through: 'follower',
    mcpClient: /^codex\b/i,
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'It does not tell when you approve an MCP or web tool, so that wait is marked unconfirmed after 10 seconds, and ends with the tool.',
    tested: '0.177.4',
  },
});

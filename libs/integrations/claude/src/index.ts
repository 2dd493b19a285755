import {
  type Integration,
  type JsonFile,
  type PartContext,
  agentFile,
  agentFolder,
  defineHookAgent,
  joinOn,
  knownEvents,
} from '@open-pets/integration-sdk';
import { COMMAND_MODES } from '@open-pets/protocol';
import { allowRule, mcpServer } from './mcp.ts';
import { memory } from './memory.ts';
import { claudeTable } from './runtime/mapping.ts';
import { CAUTIOUS_VERSION, EVENTS_SINCE } from './versions.ts';

/** A headless run exits at the end of its turn, and takes unfinished async hooks with it. */
const AWAITED_EVENTS = ['Stop', 'StopFailure'];

/** The file that we write to, and then those that it overrides, the strongest first. */
function settingsFiles(context: PartContext): [JsonFile, ...JsonFile[]] {
  const { machine, scope, project } = context;
  const user = agentFile(context, 'settings.json', 'json');
  if (scope === 'user') return [user];
  const inProject = { machine, folder: joinOn(machine, project, '.claude') };
  const local = { ...agentFile(inProject, 'settings.local.json', 'json'), project };
  return [local, agentFile(inProject, 'settings.json', 'json'), user];
}

export const claude: Integration = defineHookAgent({
  id: 'claude',
  name: 'Claude Code',
  summary: 'Shows each session live, with its approvals and questions, and lets Claude speak.',
  scopes: ['project', 'user'],
  modes: COMMAND_MODES,
  published: { name: '@open-pets/claude', args: ['hook'] },
  program: { name: 'claude', package: '@anthropic-ai/claude-code', needsVersion: true },
  folder: ({ machine }) => agentFolder(machine, 'CLAUDE_CONFIG_DIR', '.claude'),
  hooks: (context) => ({
    file: settingsFiles(context)[0],
    shape: 'nested',
    ...knownEvents(claudeTable.events, context.version, {
      since: EVENTS_SINCE,
      cautious: CAUTIOUS_VERSION,
    }),
    args: () => (context.scope === 'project' ? ['--project-local'] : []),
    entry: (command, event) => ({
      type: 'command',
      command,
      timeout: context.scope === 'project' ? 10 : 3,
      ...(!AWAITED_EVENTS.includes(event) && { async: true, asyncRewake: false }),
    }),
    passesPid: false,
    hasFollower: true,
    windowsShell: 'bash-or-powershell',
    offSwitch: { files: settingsFiles(context), at: ['disableAllHooks'], value: true },
  }),
  parts: (context, hooks) => [
    hooks(),
    allowRule(settingsFiles(context)[0]),
    mcpServer(context),
    ...(context.scope === 'user' ? memory(context) : []),
  ],
  afterConnecting:
    'Running sessions pick up the hooks by themselves, and the tools once restarted.',
  runtime: {
    through: 'follower',
    mcpClient: /^claude[- ]code/i,
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '2.1.358',
  },
});

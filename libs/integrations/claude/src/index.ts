import {
  type Integration,
  type JsonFile,
  MCP_BUNDLE,
  type PartContext,
  agentFolder,
  defineIntegration,
  joinOn,
} from '@open-pets/integration-sdk';
import { HOOK_BUNDLE, hooks } from './hooks.ts';
import { allowRule, mcpServer } from './mcp.ts';
import { memory } from './memory.ts';

function settingsFile({ machine, scope, folder, project }: PartContext): JsonFile {
  return scope === 'project'
    ? { path: joinOn(machine, project, '.claude', 'settings.local.json'), syntax: 'json', project }
    : { path: joinOn(machine, folder, 'settings.json'), syntax: 'json' };
}

export const claude: Integration = defineIntegration({
  id: 'claude',
  name: 'Claude Code',
  summary: 'Shows each session live, with its approvals and questions, and lets Claude speak.',
  scopes: ['project', 'user'],
  program: { name: 'claude', package: '@anthropic-ai/claude-code', needsVersion: true },
  folder: ({ machine }) => agentFolder(machine, 'CLAUDE_CONFIG_DIR', '.claude'),
  parts: (context) => [
    hooks(context, settingsFile(context)),
    allowRule(settingsFile(context)),
    mcpServer(context),
    ...(context.scope === 'user' ? memory(context) : []),
  ],
  afterConnecting:
    'Running sessions pick up the hooks by themselves, and the tools once restarted.',
  runtime: {
    through: 'follower',
    mcpClient: /^claude[- ]code/i,
    bundles: [HOOK_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '2.1.358',
  },
});

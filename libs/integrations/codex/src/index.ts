import {
  type Integration,
  MCP_BUNDLE,
  WITH_MCP_FLAG,
  agentFolder,
  defineIntegration,
  withMcp,
} from '@open-pets/integration-sdk';
import { HOOK_BUNDLE } from './hooks.ts';
import { mcpServer } from './mcp.ts';
import { hooks } from './placement.ts';
import { HOW_TO_TRUST, trustFindings } from './trust.ts';

export const codex: Integration = defineIntegration({
  id: 'codex',
  name: 'Codex',
  summary: 'Shows each session live, with its approvals and questions.',
  modes: ['bundled', 'local'],
  flags: [WITH_MCP_FLAG],
  program: { name: 'codex', package: '@openai/codex' },
  folder: ({ machine }) => agentFolder(machine, 'CODEX_HOME', '.codex'),
  parts: (context) => [hooks(context), withMcp(context, mcpServer(context))],
  afterConnecting: `Codex runs a new or changed hook only once you trust it. ${HOW_TO_TRUST}`,
  doctor: trustFindings,
  runtime: {
    through: 'follower',
    mcpClient: /^codex\b/i,
    bundles: [HOOK_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'After you approve a tool that is no shell command, such as an MCP tool, it shows as waiting until that tool has ended.',
    tested: '0.177.4',
  },
});

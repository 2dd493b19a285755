import {
  type Finding,
  type Integration,
  MCP_BUNDLE,
  type Part,
  type PartContext,
  type Setup,
  WITH_MCP_FLAG,
  agentFolder,
  commandHooks,
  defineIntegration,
  joinOn,
  mcpEntry,
  withMcp,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

const HOOK_BUNDLE = { file: 'copilot-hook.cjs' };

/** `permissionRequest` is left out: it also fires for calls that need no approval. */
const EVENTS = [
  'sessionStart',
  'userPromptSubmitted',
  'preToolUse',
  'notification',
  'postToolUse',
  'postToolUseFailure',
  'subagentStart',
  'subagentStop',
  'errorOccurred',
  'agentStop',
  'sessionEnd',
];

function hooks({ machine, folder }: PartContext): Part {
  const shell = machine.platform === 'win32' ? 'powershell' : 'bash';
  return commandHooks({
    file: { path: joinOn(machine, folder, 'hooks', 'openpets.json'), syntax: 'json' },
    shape: 'flat',
    requires: { version: 1 },
    bundle: HOOK_BUNDLE,
    events: EVENTS,
    args: (event) => ['--event', event],
    entry: (command) => ({ type: 'command', [shell]: command, timeoutSec: 3 }),
    passesPid: true,
    hasFollower: true,
    windowsShell: 'powershell',
  });
}

function mcpServer({ machine, folder }: PartContext): Part {
  return mcpEntry({
    file: { path: joinOn(machine, folder, 'mcp-config.json'), syntax: 'jsonc' },
    entry: (command, args) => ({ type: 'local', command, args, tools: ['*'] }),
    fillsVariables: true,
  });
}

function turnedOffFindings({ machine, folder, files }: PartContext): Setup<Finding[]> {
  const path = joinOn(machine, folder, 'settings.json');
  const turnedOff: Finding = {
    level: 'warning',
    message: `Hooks: All hooks are turned off by "disableAllHooks": true in ${path}.`,
    remedy: 'Take that setting out.',
  };
  return files
    .readJson({ path, syntax: 'jsonc' }, (json) => json.get(['disableAllHooks']))
    .pipe(
      Effect.map((isOff) => (isOff === true ? [turnedOff] : [])),
      // Nothing of ours is in that file, so its faults are not ours to report.
      Effect.orElseSucceed(() => []),
    );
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
  doctor: turnedOffFindings,
  runtime: {
    through: 'follower',
    bundles: [HOOK_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '1.0.102',
  },
});

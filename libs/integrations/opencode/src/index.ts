import {
  type Integration,
  MCP_BUNDLE,
  SetupError,
  defineIntegration,
} from '@open-pets/integration-sdk';
import { globalFolder } from './config-files.ts';
import { PLUGIN_BUNDLE, instructions, mcpServer, plugin } from './entries.ts';

const setup = defineIntegration({
  id: 'opencode',
  name: 'OpenCode',
  summary: 'Shows each session live, with its permissions and questions, and lets OpenCode speak.',
  scopes: ['project', 'user'],
  program: { name: 'opencode', package: 'opencode-ai' },
  folder: globalFolder,
  parts: (context) => [plugin(context), mcpServer(context), ...instructions(context)],
  afterConnecting: 'Restart OpenCode to load the plugin.',
  runtime: {
    through: 'plugin',
    mcpClient: /^opencode\b/i,
    bundles: [PLUGIN_BUNDLE.file, MCP_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'It does not say when you leave a conversation, so each stays listed until it exits.',
    tested: '1.19.5',
  },
});

export const opencode: Integration = {
  ...setup,
  plan(context, action) {
    // OpenCode pastes a variable into the config's text unescaped, and backslashes would break it.
    const { scope, mode, machine } = context;
    const needsHome = action === 'connect' && scope === 'project' && mode === 'bundled';
    if (!needsHome || machine.platform !== 'win32') return setup.plan(context, action);
    return new SetupError({
      message: "On Windows, a project's OpenCode config has no safe way to name the home folder.",
      remedy: 'Add --global, or --mode local for a config that is not committed.',
    });
  },
};

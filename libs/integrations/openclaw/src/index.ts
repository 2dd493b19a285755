import { type Integration, agentFolder, defineIntegration } from '@open-pets/integration-sdk';
import { TARBALL, nativePlugin } from './native-plugin.ts';
import { PLUGIN_BUNDLE } from './states.ts';

const setup = defineIntegration({
  id: 'openclaw',
  name: 'OpenClaw',
  summary: 'Shows on the default pet when OpenClaw is thinking or using a tool.',
  modes: ['bundled', 'published'],
  supportsPet: false,
  refuses: ['cwd', 'force'],
  program: { name: 'openclaw', package: 'openclaw', needsVersion: true },
  folder: ({ machine }) => agentFolder(machine, 'OPENCLAW_STATE_DIR', '.openclaw'),
  parts: (context) => [nativePlugin(context)],
  afterConnecting: 'If a Gateway is running and the pet does not follow it, restart the Gateway.',
  runtime: {
    through: 'plugin',
    bundles: [PLUGIN_BUNDLE.file, TARBALL],
    reports: ['busy'],
    limits: 'The plugin reads no event, so there is no session row, and the busy look times out.',
    tested: '2026.9.6',
  },
});

export const openclaw: Integration = {
  ...setup,
  // A forced install replaces whatever has our id, so a plan takes the time to be sure of the owner.
  plan: (context, action) => setup.plan({ ...context, deep: true }, action),
};

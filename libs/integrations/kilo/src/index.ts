import {
  type Context,
  type Integration,
  agentFolder,
  defineIntegration,
  joinOn,
  pluginLoader,
} from '@open-pets/integration-sdk';

const BUNDLE = { file: 'kilo-plugin.mjs' };

/** Kilo follows the XDG layout on every system, Windows included. */
function configFolder({ machine }: Context): string {
  if (machine.env.KILO_CONFIG_DIR) return agentFolder(machine, 'KILO_CONFIG_DIR');
  return joinOn(machine, agentFolder(machine, 'XDG_CONFIG_HOME', '.config'), 'kilo');
}

export const kilo: Integration = defineIntegration({
  id: 'kilo',
  name: 'Kilo',
  summary: 'Shows each session live, with its permissions and questions.',
  modes: ['bundled', 'local'],
  program: { name: 'kilo', package: '@kilocode/cli' },
  folder: configFolder,
  parts: (context) => [
    pluginLoader(context, {
      path: joinOn(context.machine, context.folder, 'plugin', 'openpets.js'),
      bundle: BUNDLE,
      idle: '{ id: "open-pets-kilo", server: async () => ({}) }',
    }),
  ],
  afterConnecting: 'Restart Kilo to load the plugin.',
  runtime: {
    through: 'plugin',
    bundles: [BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'It does not say when you leave a conversation, so each stays listed until it exits.',
    tested: '7.7.9',
  },
});

import {
  type Context,
  type Integration,
  agentFolder,
  definePluginAgent,
  joinOn,
} from '@open-pets/integration-sdk';

/** Kilo follows the XDG layout on every system, Windows included. */
function configFolder({ machine }: Context): string {
  if (machine.env.KILO_CONFIG_DIR) return agentFolder(machine, 'KILO_CONFIG_DIR');
  return joinOn(machine, agentFolder(machine, 'XDG_CONFIG_HOME', '.config'), 'kilo');
}

export const kilo: Integration = definePluginAgent({
  id: 'kilo',
  name: 'Kilo',
  summary: 'Shows each session live, with its permissions and questions.',
  program: { name: 'kilo', package: '@kilocode/cli' },
  folder: configFolder,
  loader: ({ machine, folder }) => ({
    path: joinOn(machine, folder, 'plugin', 'openpets.js'),
    idle: '{ id: "open-pets-kilo", server: async () => ({}) }',
  }),
  afterConnecting: 'Restart Kilo to load the plugin.',
  runtime: {
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'It does not say when you leave a conversation, so each stays listed until it exits.',
    tested: '7.7.9',
  },
});

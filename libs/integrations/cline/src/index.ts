import {
  type Integration,
  type Part,
  type PartContext,
  defineIntegration,
  joinOn,
  pluginLoader,
} from '@open-pets/integration-sdk';
import { clineFolder, dataFolder } from './runtime/folders.ts';

const BUNDLE = { file: 'cline-plugin.mjs' };

function plugin(context: PartContext): Part {
  const { machine, folder } = context;
  const path = joinOn(machine, folder, 'plugins', 'openpets.js');
  const settings = joinOn(machine, dataFolder(machine), 'settings', 'global-settings.json');
  return pluginLoader(context, {
    path,
    bundle: BUNDLE,
    idle: '{ name: "openpets", manifest: { capabilities: ["hooks"] }, hooks: {} }',
    offSwitch: { file: { path: settings, syntax: 'json' }, at: ['disabledPlugins'], value: path },
  });
}

export const cline: Integration = defineIntegration({
  id: 'cline',
  name: 'Cline',
  summary: 'Shows each session of the Cline CLI live, with its approvals and questions.',
  modes: ['bundled', 'local'],
  program: { name: 'cline', package: 'cline' },
  folder: ({ machine }) => clineFolder(machine),
  parts: (context) => [plugin(context)],
  afterConnecting: 'Sessions that you start from now on will show.',
  runtime: {
    through: 'plugin',
    bundles: [BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'A session is listed from its first prompt.',
    tested: '3.0.76',
  },
});

import { type Integration, definePluginAgent, joinOn } from '@open-pets/integration-sdk';
import { clineFolder, dataFolder } from './runtime/folders.ts';

export const cline: Integration = definePluginAgent({
  id: 'cline',
  name: 'Cline',
  summary: 'Shows each session of the Cline CLI live, with its approvals and questions.',
  program: { name: 'cline', package: 'cline' },
  folder: ({ machine }) => clineFolder(machine),
  loader({ machine, folder }) {
    const path = joinOn(machine, folder, 'plugins', 'openpets.js');
    const settings = joinOn(machine, dataFolder(machine), 'settings', 'global-settings.json');
    return {
      path,
      idle: '{ name: "openpets", manifest: { capabilities: ["hooks"] }, hooks: {} }',
      offSwitch: { file: { path: settings, syntax: 'json' }, at: ['disabledPlugins'], value: path },
    };
  },
  afterConnecting: 'Sessions that you start from now on will show.',
  runtime: {
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: 'A session is listed from its first prompt.',
    tested: '3.0.76',
  },
});

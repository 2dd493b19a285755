import { type Integration, agentFolder, defineIntegration } from '@open-pets/integration-sdk';
import { EXTENSION_BUNDLE, packageEntry } from './package-entry.ts';

export const pi: Integration = defineIntegration({
  id: 'pi',
  name: 'Pi',
  summary: 'Shows each session live, and adds the /openpets command.',
  supportsPet: false,
  program: { name: 'pi', package: '@earendil-works/pi-coding-agent' },
  folder: ({ machine }) => agentFolder(machine, 'PI_CODING_AGENT_DIR', '.pi', 'agent'),
  parts: (context) => [packageEntry(context)],
  afterConnecting: 'In a running Pi, type /reload.',
  runtime: {
    through: 'plugin',
    bundles: [EXTENSION_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits: "It asks for no approvals. Other extensions' dialogs count as waiting from 0.84.4 on.",
    tested: '1.11.0',
  },
});

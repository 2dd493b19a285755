import {
  type Integration,
  agentFolder,
  defineHookAgent,
  knownEvents,
} from '@open-pets/integration-sdk';
import { kimiTable } from './runtime/mapping.ts';

/**
 * One unknown event makes Kimi ignore every hook, the user's too. These are the first versions in
 * which the later events were seen. The cautious one is the earliest that was looked at.
 */
const VERSIONS = { since: { Interrupt: '0.20.0', TurnStarted: '2.11.1' }, cautious: '0.10.0' };

export const kimi: Integration = defineHookAgent({
  id: 'kimi',
  name: 'Kimi Code',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'kimi', package: '@moonshot-ai/kimi-code', needsVersion: true },
  folder: ({ machine }) => agentFolder(machine, 'KIMI_CODE_HOME', '.kimi-code'),
  hooks: ({ version }) => ({
    file: 'config.toml',
    syntax: 'toml',
    shape: 'listed',
    ...knownEvents(kimiTable.events, version, VERSIONS),
    entry: (command, event) => ({ event, command, timeout: 5 }),
    hasFollower: true,
    windowsShell: 'cmd',
  }),
  runtime: {
    through: 'hooks',
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'A session is listed from its first prompt on. A headless run is sure to show its outcome only on Linux.',
    tested: '2.11.1',
  },
});

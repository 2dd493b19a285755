import { type Integration, agentFolder, defineHookAgent, joinOn } from '@open-pets/integration-sdk';
import { filesOf, hooksInEachFile } from './placement.ts';
import { droidTable } from './runtime/mapping.ts';

export const droid: Integration = defineHookAgent({
  id: 'droid',
  name: 'Droid',
  summary: 'Shows each session live, with its approvals and questions.',
  program: { name: 'droid', package: 'droid' },
  // The variable stands in for the home folder, not for `.factory`.
  folder: ({ machine }) =>
    joinOn(machine, agentFolder(machine, 'FACTORY_HOME_OVERRIDE'), '.factory'),
  hooks(context) {
    const { settings, hooksFile } = filesOf(context);
    return {
      file: settings,
      shape: 'nested',
      events: droidTable.events,
      entry: (command) => ({ type: 'command', command, timeout: 5 }),
      windowsShell: 'cmd',
      offSwitch: [
        { files: [hooksFile], at: ['hooksDisabled'], value: true },
        { files: [settings], at: ['hooks', 'hooksDisabled'], value: true },
      ],
    };
  },
  parts: hooksInEachFile,
  runtime: {
    through: 'hooks',
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    limits:
      'It does not tell of an answer, so the wait lasts until the tool has ended. Only headless runs have been tested.',
    tested: '0.215.0',
  },
});

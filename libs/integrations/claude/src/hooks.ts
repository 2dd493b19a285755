import {
  type JsonFile,
  type Part,
  type PartContext,
  commandHooks,
  joinOn,
  knownEvents,
} from '@open-pets/integration-sdk';
import { claudeTable } from './runtime/mapping.ts';

export const HOOK_BUNDLE = {
  file: 'claude-hook.cjs',
  published: { name: '@open-pets/claude', args: ['hook'] },
};

/**
 * The first version that knows each event, where that is not the first with hooks. An unknown name makes old
 * versions ignore the whole settings file, and new ones open a dialog at every start.
 */
const EVENTS_SINCE: Record<string, string> = {
  SessionStart: '1.0.62',
  SessionEnd: '1.0.85',
  UserPromptSubmit: '1.0.54',
  PermissionRequest: '2.0.45',
  PostToolUseFailure: '2.1.0',
  PostToolBatch: '2.1.119',
  StopFailure: '2.1.78',
  SubagentStart: '2.0.43',
  SubagentStop: '1.0.41',
  Interrupt: '2.1.335',
  Elicitation: '2.1.76',
  ElicitationResult: '2.1.76',
};

/** Assumed when the version is unknown. It is the last that an unknown name would cost its settings. */
const CAUTIOUS_VERSION = '2.1.100';

/** A headless run exits at the end of its turn, and takes unfinished async hooks with it. */
const AWAITED_EVENTS = ['Stop', 'StopFailure'];

/** The settings that a project's local ones override, the strongest first. */
function inheritedSettings({ machine, project, folder }: PartContext): JsonFile[] {
  return [joinOn(machine, project, '.claude'), folder].map((place) => ({
    path: joinOn(machine, place, 'settings.json'),
    syntax: 'json',
  }));
}

export function hooks(context: PartContext, file: JsonFile): Part {
  const { scope, version } = context;

  return commandHooks({
    file,
    shape: 'nested',
    bundle: HOOK_BUNDLE,
    ...knownEvents(claudeTable.events, version, {
      since: EVENTS_SINCE,
      cautious: CAUTIOUS_VERSION,
    }),
    args: () => (scope === 'project' ? ['--project-local'] : []),
    entry: (command, event) => ({
      type: 'command',
      command,
      timeout: scope === 'project' ? 10 : 3,
      ...(!AWAITED_EVENTS.includes(event) && { async: true, asyncRewake: false }),
    }),
    hasFollower: true,
    windowsShell: 'bash-or-powershell',
    offSwitch: {
      files: scope === 'project' ? [file, ...inheritedSettings(context)] : [file],
      at: ['disableAllHooks'],
      value: true,
    },
  });
}

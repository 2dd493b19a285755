import {
  type ConfigReader,
  type JsonFile,
  type Part,
  type PartContext,
  type SettingsFile,
  commandHooks,
  joinOn,
} from '@open-pets/integration-sdk';
import { configFile } from './config.ts';
import { codexTable } from './runtime/mapping.ts';

export const HOOK_BUNDLE = { file: 'codex-hook.cjs' };

/**
 * `codex exec` may exit after one of these, and takes unfinished async hooks with it. The others are
 * async, and so neither delay Codex nor put a status line in its output.
 */
const AWAITED_EVENTS = ['Stop', 'Interrupt', 'SessionEnd'];

/** Codex warns at every start about a longer one on `Interrupt` or `SessionEnd`. */
const TIMEOUT_SECONDS = 3;

export function hooksFile({ machine, folder }: PartContext): JsonFile {
  return { path: joinOn(machine, folder, 'hooks.json'), syntax: 'json' };
}

export interface Listed {
  event: string;
  /** The index of its group, and its index in that group. */
  position: string;
  handler: { type?: string; command?: string; timeout?: number; async?: boolean };
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Every hook in a file, ours and the user's. */
export function handlersIn(settings: ConfigReader): Listed[] {
  return settings.keys(['hooks']).flatMap((event) =>
    listOf(settings.get(['hooks', event])).flatMap((group, groupIndex) =>
      listOf((Object(group) as { hooks?: unknown }).hooks).map((handler, index) => ({
        event,
        position: `${groupIndex}:${index}`,
        handler: Object(handler) as Listed['handler'],
      })),
    ),
  );
}

/** Any change to these entries makes every user trust them again. */
export function hooksIn(context: PartContext, file: SettingsFile): Part {
  return commandHooks({
    file,
    shape: 'nested',
    bundle: HOOK_BUNDLE,
    events: codexTable.events,
    entry: (command, event) => ({
      type: 'command',
      command,
      timeout: TIMEOUT_SECONDS,
      ...(!AWAITED_EVENTS.includes(event) && { async: true }),
    }),
    passesPid: true,
    hasFollower: true,
    keepsFirstLines: true,
    windowsShell: 'powershell',
    offSwitch: {
      files: [configFile(context)],
      at: ['features', 'hooks'],
      value: false,
      remedy: 'Run: codex features enable hooks',
    },
  });
}

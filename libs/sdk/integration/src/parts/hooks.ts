import { isDeepStrictEqual } from 'node:util';
import { isManagedCommand } from '@open-pets/client/installed-hook';
import type { ConfigDocument, ConfigReader, JsonPath } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type { Setup } from '../errors.ts';
import { type Bundle, MANAGED_FLAG, launchWords } from '../launch.ts';
import type { Change, Part, PartContext, PartState } from '../part.ts';
import { HOME_VARIABLE, PARENT_PID, silentCommandLine } from '../system/quoting.ts';
import { type HookShell, hookLine, wordsOfHookLine } from './hook-line.ts';
import { type OffSwitch, type SettingsFile, readSettings, switchedOff } from './off-switch.ts';
import { probeHook } from './probes.ts';
import { compared, readCommand } from './states.ts';

export interface HooksOptions {
  /** A project's file gets a command with no personal path. */
  file: SettingsFile;
  /** Under `hooks`, an event has a list of groups with `hooks` of their own, or a flat list. */
  shape: 'nested' | 'flat';
  bundle: Bundle;
  /** Their names, or the `events` of a hook table. */
  events: readonly string[] | Readonly<Record<string, unknown>>;
  /** Events that are kept current where they are already, but never added. */
  keeps?: readonly string[];
  /** One hook as the agent wants it written. */
  entry(command: string, event: string): object;
  /** What follows the marker in the command. */
  args?(event: string): readonly string[];
  /** Adds `--agent-pid` with the shell's parent, for an agent that starts the shell itself. */
  passesPid?: boolean;
  /** The bundle has a follower, so a hook's shell first checks whether Node is needed at all. */
  hasFollower?: boolean;
  /** The agent makes its user trust a changed line again, so the first release's lines count as current. */
  keepsFirstLines?: boolean;
  /** The shell that the agent runs hooks with on Windows. Elsewhere it is a POSIX one. */
  windowsShell: HookShell;
  /** What the agent makes of a line and its input before the shell gets them, for `doctor --deep`. */
  wrap?(line: string, input: string, shell: HookShell): string;
  /** Top-level keys that the file needs, such as `version`. Added when absent, and removed with us. */
  requires?: Readonly<Record<string, unknown>>;
  offSwitch?: OffSwitch | readonly OffSwitch[];
}

/** One of our hooks in the file. */
interface Found {
  event: string;
  path: JsonPath;
  hook: object;
  command: string;
  /** Its group has a matcher, so it would miss events. */
  filtered: boolean;
  /** Its group, when that holds nothing else. */
  ownGroup?: JsonPath;
}

const HOOKS = 'hooks';

function markedCommand(hook: unknown): string | undefined {
  const { command, bash, powershell } = Object(hook) as Record<string, unknown>;
  return [command, bash, powershell]
    .filter((text) => typeof text === 'string')
    .find(isManagedCommand);
}

function oursIn(list: unknown, path: JsonPath, event: string, filtered = false): Found[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((hook: object, index) => {
    const command = markedCommand(hook);
    return command ? [{ event, path: [...path, index], hook, command, filtered }] : [];
  });
}

function oursInGroups(groups: unknown, event: string): Found[] {
  if (!Array.isArray(groups)) return [];
  return groups.flatMap((group, index) => {
    const { hooks, matcher } = Object(group) as { hooks: unknown[]; matcher?: string };
    const path = [HOOKS, event, index];
    const ours = oursIn(hooks, [...path, HOOKS], event, !!matcher && matcher !== '*');
    return ours.map((found) =>
      ours.length === hooks.length ? { ...found, ownGroup: path } : found,
    );
  });
}

/** Observer hooks in an agent's JSON or TOML settings, each carrying our marker. */
export function commandHooks(options: HooksOptions): Part {
  const { file, shape, bundle, keeps = [], requires = {}, offSwitch = [] } = options;
  const events: readonly string[] = Array.isArray(options.events)
    ? options.events
    : Object.keys(options.events);

  const shellOf = ({ machine }: PartContext): HookShell =>
    machine.platform === 'win32' ? options.windowsShell : 'posix';

  const wordsFor = (context: PartContext, event: string, withPid: boolean): string[] => {
    const pid = withPid && shellOf(context) !== 'cmd' ? ['--agent-pid', PARENT_PID] : [];
    const args = [MANAGED_FLAG, ...(options.args?.(event) ?? []), ...pid];
    return launchWords(context, bundle, args, file.project && HOME_VARIABLE);
  };

  const commandOf = (context: PartContext, event: string): string => {
    const words = wordsFor(context, event, !!options.passesPid);
    return hookLine(words, shellOf(context), options.hasFollower ? event : undefined);
  };

  const hookWith = (command: string, event: string): object =>
    JSON.parse(JSON.stringify(options.entry(command, event))) as object;

  /** `present` is the hook of ours that the file has for this event, if any. */
  const wantedHook = (context: PartContext, event: string, present: object | undefined): object => {
    const firstLine = silentCommandLine(wordsFor(context, event, false), 'posix');
    const isKept =
      options.keepsFirstLines &&
      shellOf(context) === 'posix' &&
      !context.force &&
      isDeepStrictEqual(present, hookWith(firstLine, event));
    return hookWith(isKept ? firstLine : commandOf(context, event), event);
  };

  const oursFor = (settings: ConfigReader, event: string): Found[] => {
    const path = [HOOKS, event];
    // `items` refuses what is not a list, which matters only where we have to write.
    const list = events.includes(event) ? settings.items(path) : settings.get(path);
    return shape === 'flat' ? oursIn(list, path, event) : oursInGroups(list, event);
  };

  const eventsFor = (settings: ConfigReader): string[] => [
    ...events,
    ...keeps.filter((event) => oursFor(settings, event).length > 0),
  ];

  const stateOf = (context: PartContext, settings: ConfigReader): PartState => {
    const found = settings.keys([HOOKS]).flatMap((event) => oursFor(settings, event));
    if (!found[0]) return { status: 'missing' };

    const words = wordsOfHookLine(found[0].command, shellOf(context));
    const isInPlace = (event: string): boolean => {
      const ours = found.find((each) => each.event === event && !each.filtered);
      return isDeepStrictEqual(ours?.hook, wantedHook(context, event, ours?.hook));
    };
    const hasKeys = Object.keys(requires).every((key) => settings.get([key]) !== undefined);
    const wanted = eventsFor(settings);
    const isCurrent = hasKeys && found.length === wanted.length && wanted.every(isInPlace);
    return { ...compared(file.path, isCurrent), ...readCommand(words, bundle, !!file.project) };
  };

  /** The first of ours stays where it stands, since Codex ties its trust to a hook's position. */
  const setHook = (settings: ConfigDocument, event: string, hook: object | undefined): void => {
    const found = oursFor(settings, event);
    const kept = hook && found.find(({ filtered }) => !filtered);
    if (kept) settings.set(kept.path, hook);
    else if (hook) {
      const last = [HOOKS, event, settings.items([HOOKS, event]).length];
      settings.set(last, shape === 'flat' ? hook : { [HOOKS]: [hook] });
    }
    const doomed = found
      .filter((each) => each !== kept)
      .map(({ path, ownGroup }) =>
        ownGroup && !isDeepStrictEqual(ownGroup, kept?.ownGroup) ? ownGroup : path,
      );
    const distinct = new Map(doomed.map((path) => [path.join('/'), path]));
    for (const path of [...distinct.values()].reverse()) settings.remove(path);
  };

  const editing = (edit: (settings: ConfigDocument) => void): Setup<Change[]> =>
    Effect.succeed([
      file.syntax === 'toml' ? { kind: 'toml', file, edit } : { kind: 'json', file, edit },
    ]);

  return {
    label: 'Hooks',
    bundles: [bundle],
    inspect: Effect.fnUntraced(function* (context) {
      const state = yield* readSettings(context, file, (settings) => stateOf(context, settings));
      if (state.status !== 'installed') return state;
      return { ...state, ...(yield* switchedOff(context, file, [offSwitch].flat())) };
    }),
    connect: (context) =>
      editing((settings) => {
        for (const [key, value] of Object.entries(requires)) {
          if (settings.get([key]) === undefined) settings.set([key], value);
        }
        const wanted = eventsFor(settings);
        for (const event of new Set([...wanted, ...settings.keys([HOOKS])])) {
          const present = oursFor(settings, event)[0]?.hook;
          setHook(
            settings,
            event,
            wanted.includes(event) ? wantedHook(context, event, present) : undefined,
          );
        }
      }),
    remove: () =>
      editing((settings) => {
        for (const event of settings.keys([HOOKS]).reverse()) setHook(settings, event, undefined);
        // Hooks that the user has added since still need the keys that we put there.
        if (
          settings
            .keys([HOOKS])
            .some((event) => !isDeepStrictEqual(settings.get([HOOKS, event]), []))
        ) {
          return;
        }
        for (const key of Object.keys(requires)) if (settings.added([key])) settings.remove([key]);
      }),
    probe: (context) =>
      probeHook(context, commandOf(context, events[0] ?? ''), shellOf(context), options.wrap),
  };
}

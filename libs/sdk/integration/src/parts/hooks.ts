import { isDeepStrictEqual } from 'node:util';
import type { ConfigDocument, ConfigReader } from '@open-pets/config';
import { MANAGED_FLAG } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type Bundle, launchWords } from '../launch.ts';
import type { Part, PartContext, PartState } from '../part.ts';
import { HOME_VARIABLE, PARENT_PID, silentCommandLine } from '../system/quoting.ts';
import { type Found, type HookShape, LAYOUTS } from './hook-layouts.ts';
import { type HookShell, hookLine, withoutVariables, wordsOfHookLine } from './hook-line.ts';
import {
  type OffSwitch,
  type SettingsFile,
  checkSwitches,
  editSettings,
  readSettings,
} from './settings.ts';
import { probeHook } from './probes.ts';
import { compared, readCommand } from './states.ts';

export interface HooksOptions {
  /** A project's file gets a command with no personal path. */
  file: SettingsFile;
  shape: HookShape;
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
  /** The shell that the agent runs hooks with on Windows. */
  windowsShell: HookShell;
  /** The shell on other systems, where that is not always a POSIX one. */
  unixShell?: 'login';
  /** The agent will not run a line that names a variable which its environment lacks. */
  checksVariables?: boolean;
  /** What the agent makes of a line and its input before the shell gets them, for `doctor --deep`. */
  wrap?(line: string, input: string, shell: HookShell): string;
  /** Top-level keys that the file needs, such as `version`. Added when absent, and removed with us. */
  requires?: Readonly<Record<string, unknown>>;
  offSwitch?: OffSwitch | readonly OffSwitch[];
}

/** Observer hooks in an agent's JSON or TOML settings, each carrying our marker. */
export function commandHooks(options: HooksOptions): Part {
  const { file, shape, bundle, keeps = [], requires = {}, offSwitch = [] } = options;
  const events: readonly string[] = Array.isArray(options.events)
    ? options.events
    : Object.keys(options.events);
  const layout = LAYOUTS[shape];

  const shellOf = ({ machine }: PartContext): HookShell =>
    machine.platform === 'win32' ? options.windowsShell : (options.unixShell ?? 'posix');

  const wordsFor = (context: PartContext, event: string, withPid: boolean): string[] => {
    const shell = shellOf(context);
    const knowsPid = options.checksVariables ? shell === 'posix' : shell !== 'cmd';
    const pid = withPid && knowsPid ? ['--agent-pid', PARENT_PID] : [];
    const args = [MANAGED_FLAG, ...(options.args?.(event) ?? []), ...pid];
    return launchWords(context, bundle, args, file.project && HOME_VARIABLE);
  };

  const commandOf = (context: PartContext, event: string): string => {
    const words = wordsFor(context, event, !!options.passesPid);
    const line = hookLine(words, shellOf(context), options.hasFollower ? event : undefined);
    return options.checksVariables ? withoutVariables(line) : line;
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

  const oursFor = (settings: ConfigReader, event: string): Found[] =>
    layout.oursFor(settings, event, events.includes(event));

  const eventsFor = (settings: ConfigReader): string[] => [
    ...events,
    ...keeps.filter((event) => oursFor(settings, event).length > 0),
  ];

  const stateOf = (context: PartContext, settings: ConfigReader): PartState => {
    const found = layout.events(settings).flatMap((event) => oursFor(settings, event));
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
    else if (hook) layout.add(settings, event, hook);
    const surplus = found
      .filter((each) => each !== kept)
      .map(({ path, ownGroup }) =>
        ownGroup && !isDeepStrictEqual(ownGroup, kept?.ownGroup) ? ownGroup : path,
      );
    const distinct = new Map(surplus.map((path) => [path.join('/'), path]));
    for (const path of [...distinct.values()].reverse()) settings.remove(path);
  };

  const addHooks = (context: PartContext, settings: ConfigDocument): void => {
    for (const [key, value] of Object.entries(requires)) {
      if (settings.get([key]) === undefined) settings.set([key], value);
    }
    const wanted = eventsFor(settings);
    for (const event of new Set([...wanted, ...layout.events(settings)])) {
      const present = oursFor(settings, event)[0]?.hook;
      const hook = wanted.includes(event) ? wantedHook(context, event, present) : undefined;
      setHook(settings, event, hook);
    }
  };

  const removeHooks = (settings: ConfigDocument): void => {
    for (const event of layout.events(settings).reverse()) setHook(settings, event, undefined);
    // Hooks that the user has added since still need the keys that we put there.
    if (layout.hasHooks(settings)) return;
    for (const key of Object.keys(requires)) if (settings.added([key])) settings.remove([key]);
  };

  return {
    label: 'Hooks',
    bundles: [bundle],
    inspect: Effect.fnUntraced(function* (context) {
      const state = yield* readSettings(context, file, (settings) => stateOf(context, settings));
      return yield* checkSwitches(context, state, file, [offSwitch].flat());
    }),
    connect: (context) =>
      Effect.succeed([editSettings(file, (settings) => addHooks(context, settings))]),
    remove: () => Effect.succeed([editSettings(file, removeHooks)]),
    probe: (context) =>
      probeHook(context, commandOf(context, events[0] ?? ''), shellOf(context), options.wrap),
  };
}

// The ways in which agents lay out their hooks in a file, and where ours are in each.
import { isDeepStrictEqual } from 'node:util';
import { objectIn } from '@open-pets/client/hook';
import { isManagedCommand } from '@open-pets/client/installed-hook';
import type { ConfigDocument, ConfigReader, DataPath } from '@open-pets/config';

/**
 * - `nested`: under `hooks`, each event has a list of groups with `hooks` of their own.
 * - `nested-at-top`: the same, with the events at the top of the file.
 * - `flat`: under `hooks`, each event has a list of hooks.
 * - `listed`: `hooks` is one list, and each hook names its `event`.
 */
export type HookShape = 'nested' | 'nested-at-top' | 'flat' | 'listed';

/** One of our hooks in the file. */
export interface Found {
  event: string;
  path: DataPath;
  hook: object;
  command: string;
  /** Its group has a matcher, so it would miss events. */
  filtered: boolean;
  /** Its group, when that holds nothing else. */
  ownGroup?: DataPath;
}

interface Layout {
  /** The events that the file names. */
  events(settings: ConfigReader): string[];
  /** Where we may have to write, a value of the wrong kind is refused. */
  oursFor(settings: ConfigReader, event: string, mayWrite: boolean): Found[];
  add(settings: ConfigDocument, event: string, hook: object): void;
  hasHooks(settings: ConfigReader): boolean;
}

const HOOKS = 'hooks';

const hasMatcher = (value: unknown): boolean =>
  ![undefined, null, '', '*'].includes(objectIn(value).matcher as string);

function oursIn(list: unknown, path: DataPath, event: string, filtered = false): Found[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((hook: object, index) => {
    const { command: usual, bash, powershell } = objectIn(hook);
    const command = [usual, bash, powershell]
      .filter((text) => typeof text === 'string')
      .find(isManagedCommand);
    return command ? [{ event, path: [...path, index], hook, command, filtered }] : [];
  });
}

function oursInGroups(groups: unknown, above: DataPath, event: string): Found[] {
  if (!Array.isArray(groups)) return [];
  return groups.flatMap((group, index) => {
    const hooks = objectIn(group).hooks as unknown[];
    const path = [...above, index];
    const ours = oursIn(hooks, [...path, HOOKS], event, hasMatcher(group));
    return ours.map((found) =>
      ours.length === hooks.length ? { ...found, ownGroup: path } : found,
    );
  });
}

function append(settings: ConfigDocument, list: DataPath, item: object): void {
  settings.set([...list, settings.items(list).length], item);
}

function byEvent(root: DataPath, isGrouped: boolean): Layout {
  return {
    events: (settings) => settings.keys(root),
    oursFor(settings, event, mayWrite) {
      const path = [...root, event];
      const list = mayWrite ? settings.items(path) : settings.get(path);
      return (isGrouped ? oursInGroups : oursIn)(list, path, event);
    },
    add: (settings, event, hook) =>
      append(settings, [...root, event], isGrouped ? { [HOOKS]: [hook] } : hook),
    hasHooks: (settings) =>
      settings.keys(root).some((event) => !isDeepStrictEqual(settings.get([...root, event]), [])),
  };
}

const eventOf = (hook: unknown): string => String(objectIn(hook).event);

const listed: Layout = {
  events: (settings) => [...new Set(settings.items([HOOKS]).map(eventOf))],
  oursFor: (settings, event) =>
    oursIn(settings.items([HOOKS]), [HOOKS], event).filter(({ hook }) => eventOf(hook) === event),
  add: (settings, _event, hook) => append(settings, [HOOKS], hook),
  hasHooks: (settings) => settings.items([HOOKS]).length > 0,
};

export const LAYOUTS: Record<HookShape, Layout> = {
  nested: byEvent([HOOKS], true),
  'nested-at-top': byEvent([], true),
  flat: byEvent([HOOKS], false),
  listed,
};

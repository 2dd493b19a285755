import { isDeepStrictEqual } from 'node:util';
import { objectIn } from '@open-pets/client/hook';
import { type ConfigDocument, type DataPath, type JsonFile, tomlSection } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { attempt } from '../errors.ts';
import { MCP_BUNDLE, launchWords } from '../launch.ts';
import { type Part, type PartContext, type PartState, isPresent } from '../part.ts';
import { displacedFile, forgetDisplaced, readDisplaced } from '../store/displaced.ts';
import { probeMcp } from './probes.ts';
import { type SettingsFile, editSettings, readSettings } from './settings.ts';
import { compared, readCommand } from './states.ts';

/** The name of our server in every agent's config. */
export const MCP_NAME = 'openpets';

export type McpServer = Readonly<Record<string, unknown>>;

export interface ServerShape {
  /** The entry as the agent wants it. `{ command, args }` unless given. */
  entry?(command: string, args: string[]): McpServer;
  /** How the agent spells the home folder. Given for a project's file, it keeps paths out of it. */
  homeVariable?: string;
  /** The agent fills in `$NAME` anywhere in an entry, even where it is part of a folder's name. */
  fillsVariables?: boolean;
  /** Keys that must not be set in our entry. Any other that the user has added is kept. */
  strips?: readonly string[];
}

export interface McpEntryOptions extends ServerShape {
  file: SettingsFile;
  /** The object that holds the servers. `['mcpServers']` unless given. */
  at?: DataPath;
}

/** The two ways in which agents let an entry be turned off. */
const OFF_SWITCHES: McpServer = { enabled: false, disabled: true };

/** The command of an entry, whether that is a program with `args` or one list. */
export function serverWords(server: unknown): string[] {
  const { command, args = [] } = objectIn(server);
  const words = [command, args].flat();
  return words.every((word) => typeof word === 'string') ? words : [];
}

function wordsFor(context: PartContext, homeVariable?: string): [string, ...string[]] {
  return launchWords(context, MCP_BUNDLE, ['--agent', context.id], homeVariable);
}

/**
 * The agent would expand a `$` in the home folder's name as a variable. It expands only once, so
 * such a folder is written as `${HOME}`.
 */
function safeFromFilling({ platform, home }: PartContext['machine'], word: string): string {
  if (!home.includes('$') || !word.startsWith(home)) return word;
  return (platform === 'win32' ? '${USERPROFILE}' : '${HOME}') + word.slice(home.length);
}

export function wantedServer(context: PartContext, shape: ServerShape): McpServer {
  const [command = '', ...args] = wordsFor(context, shape.homeVariable).map((word) =>
    shape.fillsVariables ? safeFromFilling(context.machine, word) : word,
  );
  return shape.entry?.(command, args) ?? { command, args };
}

function keysThatTurnOff(server: McpServer): string[] {
  return Object.keys(OFF_SWITCHES).filter((key) => server[key] === OFF_SWITCHES[key]);
}

export function stateOf(
  context: PartContext,
  shape: ServerShape,
  place: string,
  found: unknown,
): PartState {
  if (found === undefined) return { status: 'missing' };
  const seen = readCommand(serverWords(found), MCP_BUNDLE, !!shape.homeVariable);
  if (!seen.choices) {
    return { status: 'conflict', reason: `"${MCP_NAME}" in ${place} is someone else's server.` };
  }

  const server = found as McpServer;
  if (keysThatTurnOff(server).length > 0) {
    return { ...seen, status: 'disabled', reason: `Turned off in ${place}.` };
  }
  const wanted = Object.entries(wantedServer(context, shape));
  const isCurrent =
    wanted.every(([key, value]) => isDeepStrictEqual(server[key], value)) &&
    !shape.strips?.some((key) => server[key]);
  return { ...seen, ...compared(place, isCurrent) };
}

/** The keys to take out of an entry of ours, when it is brought up to date. */
export function unwantedKeys(server: McpServer, wanted: McpServer, shape: ServerShape): string[] {
  return [...keysThatTurnOff(server), ...(shape.strips ?? [])].filter((key) => !(key in wanted));
}

export function serverPart(shape: ServerShape): Pick<Part, 'label' | 'bundles' | 'probe'> {
  return {
    label: 'MCP server',
    bundles: [MCP_BUNDLE],
    probe: (context) =>
      probeMcp(context, wordsFor(context, shape.homeVariable && context.machine.home)),
  };
}

/** Our server as an entry in a JSON, JSONC or TOML file. */
export function mcpEntry(options: McpEntryOptions): Part {
  const { file, at = ['mcpServers'] } = options;
  const path = [...at, MCP_NAME];

  const toPaste = (server: McpServer): string => {
    if (file.syntax === 'toml') return tomlSection(path, server).join('\n');
    const nested = path.reduceRight<unknown>((value, key) => ({ [key]: value }), server);
    return JSON.stringify(nested, null, 2);
  };

  const update = (config: ConfigDocument, wanted: McpServer): void => {
    const unwanted = unwantedKeys(config.get(path) as McpServer, wanted, options);
    for (const [key, value] of Object.entries(wanted)) config.set([...path, key], value);
    for (const key of unwanted) config.remove([...path, key]);
  };

  /** A setup that was made through the agent's command has what it displaced in our data folder. */
  const recordOf = ({ machine, id }: PartContext): JsonFile =>
    displacedFile(machine, id, [file.path, undefined]);

  return {
    ...serverPart(options),
    inspect: (context) =>
      readSettings(context, file, (config) => ({
        ...stateOf(context, options, file.path, config.get(path)),
        entry: toPaste(wantedServer(context, options)),
      })),
    connect: (context, state) => {
      const wanted = wantedServer(context, options);
      if (isPresent(state)) {
        return Effect.succeed([editSettings(file, (config) => update(config, wanted))]);
      }
      const replace = editSettings(file, (config) => config.set(path, wanted, { displace: true }));
      return Effect.succeed([forgetDisplaced(recordOf(context)), replace]);
    },
    remove: (context) =>
      attempt(() => {
        const theirs = readDisplaced(recordOf(context));
        const removal = editSettings(file, (config) => {
          if (!theirs) return config.remove(path);
          config.conceal(theirs);
          config.set(path, theirs);
        });
        return [forgetDisplaced(recordOf(context)), removal];
      }),
  };
}

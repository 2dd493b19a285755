import { isAbsolute } from 'node:path';
import { type JsonFile, valuesIn } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, attempt } from '../errors.ts';
import type { AgentCommand, Change, Part, PartContext, PartState } from '../part.ts';
import {
  displacedFile,
  forgetDisplaced,
  keepDisplaced,
  readDisplaced,
} from '../store/displaced.ts';
import { commandLine, userShell } from '../system/quoting.ts';
import {
  MCP_NAME,
  type McpServer,
  type ServerShape,
  serverPart,
  serverWords,
  stateOf,
  unwantedKeys,
  wantedServer,
} from './mcp.ts';

export interface McpCommandOptions extends ServerShape {
  /** The file in which the agent keeps the entry. */
  place: string;
  /** The entry under our name, if there is one. */
  read: Setup<unknown>;
  /** The agent's command as people type it, for adding the entry by hand. */
  program: string;
  /** The arguments of the agent's command that register an entry, and that take ours out. */
  add(server: McpServer): readonly string[];
  remove: readonly string[];
  cwd?: string;
}

/** An agent's command would refuse to register anything else. */
function isServer(entry: unknown): boolean {
  return serverWords(entry).length > 0 || 'url' in Object(entry);
}

/** Our server, registered through the agent's own command. */
export function mcpByCommand(options: McpCommandOptions): Part {
  const { place, read, program, add, remove, cwd } = options;

  const inspect: Part['inspect'] = (context) =>
    Effect.map(read, (found) => {
      const words = [program, ...add(wantedServer(context, options))];
      const entry = commandLine(words, userShell(context.machine.platform));
      return { ...stateOf(context, options, place, found), entry, found };
    });

  /** `server` is what the command or its undo registers. Previews hide the user's values in it. */
  const step = (
    context: PartContext,
    server: McpServer,
    commands: Pick<AgentCommand, 'args' | 'undo'>,
    expected: PartState['status'],
  ): AgentCommand => {
    const complaint = `The entry in ${place} is not as it should be.`;
    const check = Effect.map(inspect(context), ({ status }) =>
      status === expected ? undefined : complaint,
    );
    const ours = [MCP_NAME, ...remove, ...valuesIn(wantedServer(context, options))];
    const carries = valuesIn(server).filter((value) => !ours.includes(value));
    const rewrites = isAbsolute(place) ? place : undefined;
    return { kind: 'command', ...commands, check, cwd, rewrites, carries };
  };

  const removal = (context: PartContext, found: unknown): Change[] => {
    if (found === undefined) return [];
    const server = found as McpServer;
    return [step(context, server, { args: remove, undo: [add(server)] }, 'missing')];
  };

  const addition = (
    context: PartContext,
    server: McpServer,
    expected: 'installed' | 'conflict',
  ): Change => step(context, server, { args: add(server), undo: [remove] }, expected);

  /** What the user has added to an entry of ours stays. */
  const updated = (context: PartContext, ours: McpServer): McpServer => {
    const wanted = wantedServer(context, options);
    const unwanted = unwantedKeys(ours, wanted, options);
    const kept = Object.entries(ours).filter(([key]) => !unwanted.includes(key));
    return { ...Object.fromEntries(kept), ...wanted };
  };

  const recordOf = ({ machine, id }: PartContext): JsonFile =>
    displacedFile(machine, id, [place, cwd]);

  return {
    ...serverPart(options),
    byCommand: true,
    inspect,
    connect: (context, { status, found }) =>
      Effect.sync(() => {
        const isOurs = status !== 'missing' && status !== 'conflict';
        const server = updated(context, isOurs ? (found as McpServer) : {});
        const changes = [...removal(context, found), addition(context, server, 'installed')];
        if (isOurs) return changes;
        // What stands there now is what `remove` gives back, whatever an earlier setup displaced.
        const record = recordOf(context);
        return [
          isServer(found) ? keepDisplaced(record, found) : forgetDisplaced(record),
          ...changes,
        ];
      }),
    remove: Effect.fnUntraced(function* (context, { found }) {
      const record = recordOf(context);
      const theirs = yield* attempt(() => readDisplaced(record));
      return [
        forgetDisplaced(record),
        ...removal(context, found),
        ...(theirs ? [addition(context, theirs, 'conflict')] : []),
      ];
    }),
  };
}

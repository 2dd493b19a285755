import type { JsonFile } from '@open-pets/config';
import { dataPath } from '@open-pets/protocol/paths';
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
  type McpServer,
  type ServerShape,
  serverPart,
  serverWords,
  stateOf,
  unwantedKeys,
  wantedServer,
} from './mcp.ts';

export interface McpCommandOptions extends ServerShape {
  /** Where the agent keeps the entry, for messages. */
  place: string;
  /** The entry under our name, if there is one. */
  read: Setup<unknown>;
  /** The agent's command as people type it, for adding the entry by hand. */
  program: string;
  /** The arguments of the agent's command that register an entry, and that take ours out. */
  add(server: McpServer): readonly string[];
  remove: readonly string[];
  /** The only keys of an entry that `add` can write, when it cannot write them all. `place` is then backed up. */
  writes?: readonly string[];
  /** Having added a remote server, the command may start a login that nobody is there to finish. */
  logsIn?: boolean;
  cwd?: string;
}

/** Time enough to write an entry, after which a command that waits for a login is stopped. */
const UNTIL_LOGIN_MS = 15_000;

/** An agent's command would refuse to register anything else. */
function isServer(entry: unknown): boolean {
  return serverWords(entry).length > 0 || 'url' in Object(entry);
}

/** Our server, registered through the agent's own command. */
export function mcpByCommand(options: McpCommandOptions): Part {
  const { place, read, program, add, remove, writes, logsIn, cwd } = options;

  const inspect: Part['inspect'] = (context) =>
    Effect.map(read, (found) => {
      const words = [program, ...add(wantedServer(context, options))];
      const entry = commandLine(words, userShell(context.machine.platform));
      return { ...stateOf(context, options, place, found), entry };
    });

  const step = (
    context: PartContext,
    [args, undo]: [readonly string[], readonly string[]],
    expected: PartState['status'],
  ): AgentCommand => {
    const complaint = `The entry in ${place} is not as it should be.`;
    const check = Effect.map(inspect(context), ({ status }) =>
      status === expected ? undefined : complaint,
    );
    return { kind: 'command', args, undo: [undo], check, cwd, rewrites: writes && place };
  };

  const removal = (context: PartContext, found: unknown): Change[] =>
    found === undefined ? [] : [step(context, [remove, add(found as McpServer)], 'missing')];

  /** A notice of the keys that the agent's command cannot write. */
  const losses = (server: McpServer, remedy: string): Change[] => {
    const lost = Object.keys(server).filter((key) => writes && !writes.includes(key));
    const text = `MCP server: ${program} cannot write ${lost.join(', ')}. ${remedy}`;
    return lost.length > 0 ? [{ kind: 'notice', text }] : [];
  };

  const addition = (
    context: PartContext,
    server: McpServer,
    expected: 'installed' | 'conflict',
  ): Change[] => [
    {
      ...step(context, [add(server), remove], expected),
      ...(logsIn && 'url' in server && { checkDecides: true, timeoutMs: UNTIL_LOGIN_MS }),
    },
    ...losses(
      server,
      `Copy that into ${place} by hand, from its backups in ${dataPath(context.machine, 'backups')}.`,
    ),
  ];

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
    connect: (context, { status }) =>
      Effect.map(read, (found) => {
        const isOurs = status !== 'missing' && status !== 'conflict';
        const server = updated(context, isOurs ? (found as McpServer) : {});
        const changes = [...removal(context, found), ...addition(context, server, 'installed')];
        if (isOurs) return changes;
        // What stands there now is what `remove` gives back, whatever an earlier setup displaced.
        const record = recordOf(context);
        if (!isServer(found)) return [forgetDisplaced(record), ...changes];
        const warning = losses(
          found as McpServer,
          'So "remove" will put this server back without that.',
        );
        return [keepDisplaced(record, found), ...changes, ...warning];
      }),
    remove: Effect.fnUntraced(function* (context) {
      const record = recordOf(context);
      const theirs = yield* attempt(() => readDisplaced(record));
      return [
        forgetDisplaced(record),
        ...removal(context, yield* read),
        ...(theirs ? addition(context, theirs, 'conflict') : []),
      ];
    }),
  };
}

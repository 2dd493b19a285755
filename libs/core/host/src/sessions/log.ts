// Keeps sessions through a crash. Each change is one appended line, written before the event is
// answered: a session, or the id of one that left.
import { appendFileSync, constants, readFileSync } from 'node:fs';
import {
  type Session,
  type SessionVersion1,
  sessionFromVersion1,
} from '@open-pets/agent-events/sessions';
import { SESSION_STATES } from '@open-pets/protocol';
import { renameWithRetry } from '@open-pets/protocol/renames';
import * as Schema from 'effect/Schema';
import { codeOf } from '../errors.ts';
import { writePrivateFile } from '../stored-file.ts';

const header = (version: number): string => JSON.stringify({ version });
const VERSION = 2;

/**
 * The log is written afresh once this much has been appended, or a multiple of its own size if that is
 * more. Replies wait for a rewrite, so a large log must have few.
 */
const BYTES_BETWEEN_REWRITES = 2 ** 20;
const SIZES_BETWEEN_REWRITES = 16;

// Enough of each version's shape to know a whole line of ours from a damaged one.
const Anything = Schema.Struct({});
const List = Schema.Array(Anything);
const common = {
  id: Schema.String,
  agent: Schema.String,
  state: Schema.Literals(SESSION_STATES),
  heard: Schema.Finite,
};
const isVersion1 = Schema.is(
  Schema.Struct({ ...common, tools: List, waits: List, subagents: List }),
);
const isVersion2 = Schema.is(Schema.Struct({ ...common, status: Anything }));

const SESSION_BY_HEADER = new Map<string, (entry: unknown) => Session | false>([
  [header(1), (entry) => isVersion1(entry) && sessionFromVersion1(entry as SessionVersion1)],
  [header(2), (entry) => isVersion2(entry) && (entry as Session)],
]);

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // A crash can cut the last line short.
    return undefined;
  }
}

/** A log of an unknown version is set aside, so that nothing overwrites it. */
function readSessions(path: string): Session[] {
  const sessions = new Map<string, Session>();
  try {
    const [first = '', ...lines] = readFileSync(path, 'utf8').trim().split(/\r?\n/);
    const sessionIn = SESSION_BY_HEADER.get(first);
    if (first && !sessionIn) renameWithRetry(path, `${path}.unreadable`);
    for (const entry of lines.map(parseLine)) {
      const session = sessionIn?.(entry);
      if (session) sessions.set(session.id, session);
      else if (typeof entry === 'string') sessions.delete(entry);
    }
  } catch {
    // Sessions are a cache of what agents will tell again, so a start never fails on them.
  }
  return [...sessions.values()];
}

export interface SessionLog {
  read(): Session[];
  /** Logs the session with this id as it is now, or that it has left. */
  save(id: string): void;
  /** Writes what an earlier failure, such as a full disk, kept from being written. True if it still is. */
  saveIfBehind(): boolean;
}

export function openSessionLog(
  path: string,
  sessions: ReadonlyMap<string, Session>,
  onProblem: (message?: string) => void,
): SessionLog {
  let bytesUntilRewrite = 0;
  let isBehind = false;

  function rewrite(): void {
    const lines = [...sessions.values()].map((session) => JSON.stringify(session));
    const text = `${[header(VERSION), ...lines].join('\n')}\n`;
    try {
      writePrivateFile(path, text, false);
      bytesUntilRewrite = Math.max(BYTES_BETWEEN_REWRITES, SIZES_BETWEEN_REWRITES * text.length);
      isBehind = false;
      onProblem();
    } catch (cause) {
      isBehind = true;
      onProblem(
        `${path} cannot be written (${codeOf(cause)}), so a restart would forget the sessions.`,
      );
    }
  }

  function append(id: string): boolean {
    const line = `${JSON.stringify(sessions.get(id) ?? id)}\n`;
    try {
      // Never creates the file: a log that was deleted needs its header and every session again.
      appendFileSync(path, line, { flag: (constants.O_WRONLY | constants.O_APPEND) as never });
      bytesUntilRewrite -= line.length;
      return true;
    } catch {
      return false;
    }
  }

  return {
    read: () => readSessions(path),
    save(id) {
      if (isBehind || bytesUntilRewrite <= 0 || !append(id)) rewrite();
    },
    saveIfBehind() {
      if (isBehind) rewrite();
      return isBehind;
    },
  };
}

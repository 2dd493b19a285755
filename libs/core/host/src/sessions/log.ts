import { appendFileSync, constants, readFileSync, renameSync } from 'node:fs';
import type { Session } from '@open-pets/agent-events/sessions';
import { SESSION_STATES } from '@open-pets/protocol';
import * as Schema from 'effect/Schema';
import { codeOf } from '../errors.ts';
import { writePrivateFile } from '../stored-file.ts';

const HEADER = JSON.stringify({ version: 1 });
const LINES_BETWEEN_REWRITES = 4_000;

const List = Schema.Array(Schema.Struct({}));

/** Enough of a session's shape to know a whole line of ours from a damaged one. */
const isSession = Schema.is(
  Schema.Struct({
    id: Schema.String,
    agent: Schema.String,
    state: Schema.Literals(SESSION_STATES),
    heard: Schema.Finite,
    tools: List,
    waits: List,
    subagents: List,
    closed: List,
  }),
);

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // A crash can cut the last line short.
    return undefined;
  }
}

/** The sessions in a log. One of another version is set aside, so that nothing overwrites it. */
export function readSessionLog(path: string): Map<string, Session> {
  const sessions = new Map<string, Session>();
  try {
    const [header, ...lines] = readFileSync(path, 'utf8').trim().split(/\r?\n/);
    if (header && header !== HEADER) {
      renameSync(path, `${path}.unreadable`);
      return sessions;
    }
    for (const entry of lines.map(parseLine)) {
      if (typeof entry === 'string') sessions.delete(entry);
      else if (isSession(entry)) sessions.set(entry.id, entry as Session);
    }
  } catch {
    // Sessions are a cache of what agents will tell again, so a start never fails on them.
  }
  return sessions;
}

/**
 * Keeps sessions through a crash. Each change is one appended line, written before the event is
 * answered: a session, or the id of one that left. Returns the function that saves a change.
 */
export function sessionLogWriter(
  path: string,
  sessions: ReadonlyMap<string, Session>,
  onProblem: (message?: string) => void,
): (id: string) => void {
  let linesUntilRewrite = 0;

  function rewrite(): void {
    const lines = [...sessions.values()].map((session) => JSON.stringify(session));
    writePrivateFile(path, `${[HEADER, ...lines].join('\n')}\n`, false);
    linesUntilRewrite = LINES_BETWEEN_REWRITES;
  }

  function append(id: string): boolean {
    try {
      // Never creates the file: a log that was deleted needs its header and every session again.
      const flag = constants.O_WRONLY | constants.O_APPEND;
      appendFileSync(path, `${JSON.stringify(sessions.get(id) ?? id)}\n`, { flag: flag as never });
      return true;
    } catch {
      return false;
    }
  }

  return (id) => {
    try {
      if (linesUntilRewrite-- <= 0 || !append(id)) rewrite();
      onProblem();
    } catch (cause) {
      linesUntilRewrite = 0;
      onProblem(
        `${path} cannot be written (${codeOf(cause)}), so a restart would forget the sessions.`,
      );
    }
  };
}

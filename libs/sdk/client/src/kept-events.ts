// A hook lives for one event, so it leaves that in a file, which the host watches and deletes. The
// event is then safe whether the host is running, frozen or not started yet.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { NEW_CONVERSATION, advance } from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { type Machine, eventsFolder } from '@open-pets/protocol/paths';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { opaque } from './events.ts';

/** Some 1,000 events of one session. More would slow the start of the host. */
const MAX_FILE_BYTES = 256 * 1024;
const KEPT_AT_EACH_END = 200;
const ABANDONED_AFTER_MS = 7 * 24 * 60 * 60_000;

/** The newline comes first, so that a line cut short by a full disk spoils no other. */
const lineOf = (event: SessionEvent): string => `\n${JSON.stringify({ version: 1, event })}`;

/** Returns the file's size. */
function append(path: string, text: string): number {
  for (;;) {
    const file = openSync(path, 'a', 0o600);
    try {
      writeFileSync(file, text);
      const { ino, size } = fstatSync(file);
      // Otherwise the file was taken meanwhile, perhaps before this was in it. A repeat does no harm.
      if (statSync(path, { throwIfNoEntry: false })?.ino === ino) return size;
    } finally {
      closeSync(file);
    }
  }
}

export function eventsIn(text: string): SessionEvent[] {
  return text.split('\n').flatMap((line) => {
    try {
      return [(JSON.parse(line) as { event: SessionEvent }).event];
    } catch {
      return [];
    }
  });
}

/**
 * Keeps the latest events and each request that is still open. Of the earliest events, it keeps those
 * that end something, because they may close a wait that the host heard of before this file began.
 */
function stillNeeded(events: readonly SessionEvent[]): SessionEvent[] {
  const { waits } = events.reduce(advance, NEW_CONVERSATION);
  return events.filter(({ kind, at }, index) => {
    if (index >= events.length - KEPT_AT_EACH_END) return true;
    if (kind === 'wait') return waits.some(({ raisedAt }) => raisedAt === at);
    return index < KEPT_AT_EACH_END && ['tool-end', 'resume', 'subagent-stop'].includes(kind);
  });
}

function shorten(path: string): void {
  const taken = `${path}.${process.pid}`;
  renameWithRetry(path, taken);
  const events = stillNeeded(eventsIn(readFileSync(taken, 'utf8')));
  append(path, events.map(lineOf).join(''));
  rmSync(taken);
}

function deleteAbandoned(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changedAt > ABANDONED_AFTER_MS) rmSync(path, { force: true });
  }
}

/** Throws when the event cannot be kept. It never brings back a data folder that was deleted. */
export function keepEventIn(folder: string, event: SessionEvent): void {
  if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 });
  const path = join(folder, `${opaque(`${event.agent} ${event.session} ${event.pid}`)}.jsonl`);
  if (append(path, lineOf(event)) > MAX_FILE_BYTES) shorten(path);
  if (event.kind === 'start') deleteAbandoned(folder);
}

/** Keeps it for this machine's host. */
export function keepEvent(event: SessionEvent, machine: Machine): void {
  keepEventIn(eventsFolder(machine), event);
}

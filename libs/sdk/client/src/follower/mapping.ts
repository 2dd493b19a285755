// What an agent adds to the follower: where its files are, and what their records mean.
import type { SessionChange, SessionEvent } from '@open-pets/protocol';
import type { HookContext, Payload } from '../payload.ts';

/** Some files of a folder. Neither they nor the folder need exist yet. */
export interface Source {
  name: string;
  folder: string;
  /** A file's name, or `*` and how the names end. */
  files: string;
  /** Each file is one JSON value that is written anew, and not a line for each record. */
  isRewritten?: boolean;
  /** The hook has seen this file, so it counts as removed if it is gone by the follower's first look. */
  wasSeen?: boolean;
}

export interface RecordPlace {
  source: string;
  /** It is the first record of its file. One that does not parse is given as an empty object. */
  isFirst: boolean;
  /** It was written before the hook that started the follower. */
  isOld: boolean;
}

/** What a hook leaves for the follower: its event's name, and for some events a few opaque facts. */
export type Note = Payload & { hook: string };

export type Change = SessionChange & { actor?: string };

export interface Outlet {
  emit: (change: Change | undefined) => void;
  follow(source: Source): void;
  /** Says whether the files are in a known format. While they are not, the hooks report. */
  setUnderstood(isUnderstood: boolean): void;
  /** Adds to what is reported of the session. A `name` must be one that is flagged as the user's. */
  describe(facts: { name?: string; headless?: boolean }): void;
}

export interface Surroundings {
  /** Milliseconds on a clock that is never set back. */
  now: number;
  /** The command line and environment of each of the agent's child processes. */
  children: () => string[];
}

/** Turns one session's records into changes. It reads no file, clock or process by itself. */
export interface Reader {
  /** Notes come before the records that were found with them. */
  note?(note: Note): void;
  record(record: Payload, place: RecordPlace): void;
  /** A file was cut short, or another took its place. What the new one already holds is old. */
  replaced?(source: string): void;
  removed?(source: string): void;
  /** Runs after each batch of records. Return true to be run again shortly, even if none comes. */
  check?(surroundings: Surroundings): boolean;
  /** The agent has gone. This is the last chance to say how its turn ended. */
  finish?(): void;
}

export interface Start<Facts> {
  sources: Source[];
  /** What the reader needs to know of the hook's payload. */
  facts: Facts;
}

export interface Owners {
  /** The processes that may be a session's own. It is over once they have all gone. */
  pids: number[];
  /** What its own process tells of it, when it is certain which one that is. */
  certain?: Pick<SessionEvent, 'pid' | 'terminal' | 'name'>;
}

/** All that a hook needs to know of its agent's follower. The code that reads files stays out of it. */
export interface FollowerHooks<Facts> {
  /** The hook events that start Node even while the follower is at work. */
  nodeHooks: readonly string[];
  /** The hook events that the reader gets a note of. */
  notedHooks: readonly string[];
  /** A note is kept in a file, so it must hold no text of the conversation. */
  noteOf(payload: Payload, context: HookContext): Note;
  /** Nothing when the session cannot be followed from this event on. */
  start(event: SessionEvent, payload: Payload, context: HookContext): Start<Facts> | undefined;
  /** The process that runs the hooks, where events carry no pid because it serves other sessions too. */
  hookParent?(context: HookContext): number | undefined;
}

export interface FollowerMapping<Facts> {
  hooks: FollowerHooks<Facts>;
  read(outlet: Outlet, facts: Facts): Reader;
  /** For a session whose events carry no pid: where it may be shown. */
  owners?(facts: Facts): Owners;
}

/** How full a context window is, when both numbers are known. */
export function contextUse(tokens: unknown, window: unknown): Change | undefined {
  const share = Math.round((100 * Number(tokens)) / Number(window));
  // A `start` step changes no state, so it serves to send the figure by itself.
  return share >= 0 && share < Infinity
    ? { kind: 'start', context: Math.min(share, 100) }
    : undefined;
}

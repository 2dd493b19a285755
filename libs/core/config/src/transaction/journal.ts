import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { WriteRefused } from '../errors.ts';
import { readBytes } from '../read.ts';
import type { Disk } from './disk.ts';

const FileEntry = Schema.Struct({
  kind: Schema.Literal('file'),
  target: Schema.String,
  publish: Schema.Literals(['rename', 'claim']),
  /** Hashes. Each is absent where the file is. */
  before: Schema.optional(Schema.String),
  after: Schema.optional(Schema.String),
  backup: Schema.optional(Schema.String),
});
export type FileEntry = typeof FileEntry.Type;

const CommandEntry = Schema.Struct({
  kind: Schema.Literal('command'),
  /** The command in words, for notices. */
  label: Schema.String,
  undo: Schema.Array(
    Schema.Struct({
      program: Schema.String,
      args: Schema.Array(Schema.String),
      cwd: Schema.optional(Schema.String),
      env: Schema.optional(Schema.Record(Schema.String, Schema.String)),
      timeoutMs: Schema.optional(Schema.Number),
      carries: Schema.optional(Schema.Array(Schema.String)),
    }),
  ),
});
export type CommandEntry = typeof CommandEntry.Type;

/** What a run means to do and how far it has come. It is on disk before anything else is touched. */
const Journal = Schema.Struct({
  version: Schema.Literal(1),
  id: Schema.String,
  phase: Schema.Literals(['preparing', 'publishing', 'committed']),
  /** How many entries are done. While publishing, the next one may be partly done. */
  done: Schema.Int,
  entries: Schema.Array(Schema.Union([FileEntry, CommandEntry])),
});
export type Journal = typeof Journal.Type;

const JOURNAL = 'journal.json';

export const journalPath = (machine: Machine): string => dataPath(machine, JOURNAL);

/** Whoever holds this owns the journal. */
export const journalLockPath = (machine: Machine): string => dataPath(machine, 'journal.lock');

export function fileEntries(journal: Journal): FileEntry[] {
  return journal.entries.filter((entry) => entry.kind === 'file');
}

export interface Siblings {
  lock: string;
  /** The new content, until it is published. */
  staged: string;
  /** The old file itself, from just before publication until the run commits. */
  claim: string;
  /** The new file, while a rollback makes sure that nobody has changed it. */
  withdrawn: string;
}

export function siblingsOf({ id }: Journal, { target }: FileEntry): Siblings {
  const stem = join(dirname(target), `.${basename(target)}.openpets`);
  return {
    lock: `${stem}.lock`,
    staged: `${stem}-${id}.new`,
    claim: `${stem}-${id}.claim`,
    withdrawn: `${stem}-${id}.withdrawn`,
  };
}

export function readJournal(machine: Machine): Journal | undefined {
  const path = journalPath(machine);
  const text = readBytes({ path })?.toString();
  if (text === undefined) return undefined;
  return Option.getOrThrowWith(
    Schema.decodeUnknownOption(Schema.fromJsonString(Journal))(text),
    () =>
      new WriteRefused({
        reason: 'ambiguous-recovery',
        path,
        problem: 'This record of an interrupted change is damaged, or is from a newer OpenPets.',
        remedy: `Check your agents' settings against ${dataPath(machine, 'backups')}, then delete it.`,
      }),
  );
}

export function writeJournal(disk: Disk, machine: Machine, journal: Journal): void {
  disk.store(journalPath(machine), journal);
  disk.flushFolder(dataPath(machine));
}

/** Also removes the temporary file of a write that was killed before its rename. */
export function removeJournal(disk: Disk, machine: Machine): void {
  const drafts = readdirSync(dataPath(machine)).filter((name) => name.startsWith(`${JOURNAL}.`));
  for (const name of [...drafts, JOURNAL]) disk.remove(dataPath(machine, name));
}

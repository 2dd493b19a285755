// Ending a run, whether it committed, failed just now or was killed long ago.
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { runCommand } from '../command.ts';
import { type ConfigError, attempt } from '../errors.ts';
import { showCommand } from '../preview/preview.ts';
import { hashAt } from '../read.ts';
import { pruneBackups } from './backups.ts';
import { Disk } from './disk.ts';
import { sweepFoldersOf } from './folders.ts';
import {
  type CommandEntry,
  type FileEntry,
  type Journal,
  fileEntries,
  journalPath,
  removeJournal,
  siblingsOf,
} from './journal.ts';
import { type Standing, rejoinLinks, standingOf, takeBack } from './publish.ts';

export function standingIn(journal: Journal, entry: FileEntry): Standing {
  const index = journal.entries.indexOf(entry);
  if (journal.phase === 'preparing' || index > journal.done) return 'untouched';
  return standingOf(entry, siblingsOf(journal, entry), index < journal.done);
}

function discardSiblings(disk: Disk, journal: Journal, entry: FileEntry): void {
  const { staged, claim, withdrawn } = siblingsOf(journal, entry);
  // The staged file goes last: while it is there, the claim is known to be a spare.
  for (const path of [withdrawn, claim, staged]) disk.remove(path);
}

function rollBackFile(disk: Disk, journal: Journal, entry: FileEntry): string[] {
  const names = siblingsOf(journal, entry);
  const standing = standingIn(journal, entry);
  if (standing === 'untouched' || (standing === 'published' && takeBack(disk, entry, names))) {
    discardSiblings(disk, journal, entry);
    if (entry.backup) disk.remove(entry.backup);
    return [];
  }
  disk.remove(names.staged);
  if (hashAt(names.claim) === entry.before) disk.remove(names.claim);
  const backup = entry.backup ? ` Its earlier content is in ${entry.backup}.` : '';
  return [`${entry.target} was changed by something else meanwhile, and was left so.${backup}`];
}

const undoCommand = Effect.fnUntraced(function* (machine: Machine, entry: CommandEntry) {
  for (const command of entry.undo) {
    const result = yield* Effect.orElseSucceed(runCommand(machine, command), () => undefined);
    if (result?.code !== 0) {
      return [`"${entry.label}" could not be undone. Run this yourself: ${showCommand(command)}`];
    }
  }
  return [];
});

/** Takes back what was done, last first. Gives a notice for each thing that it had to leave. */
export const rollBack = Effect.fnUntraced(function* (
  machine: Machine,
  journal: Journal,
): Effect.fn.Return<string[], ConfigError> {
  const disk = yield* Disk;
  const notices: string[] = [];
  for (const [index, entry] of [...journal.entries.entries()].reverse()) {
    if (entry.kind === 'file') {
      notices.push(...(yield* attempt(entry.target, () => rollBackFile(disk, journal, entry))));
    } else if (index < journal.done) {
      notices.push(...(yield* undoCommand(machine, entry)));
    }
  }
  return notices;
});

/** After the commit, the old files are no longer needed. */
export function dropClaims(disk: Disk, machine: Machine, journal: Journal): void {
  for (const entry of fileEntries(journal)) {
    rejoinLinks(disk, entry, siblingsOf(journal, entry));
    discardSiblings(disk, journal, entry);
  }
  pruneBackups(disk, machine);
}

/** The last act of a run. The sibling locks must have gone first, or their folders would not be empty. */
export const closeJournal = Effect.fnUntraced(function* (
  machine: Machine,
  journal: Journal,
): Effect.fn.Return<void, ConfigError> {
  const disk = yield* Disk;
  yield* attempt(journalPath(machine), () => {
    for (const { target } of fileEntries(journal)) sweepFoldersOf(disk, machine, target);
    removeJournal(disk, machine);
  });
});

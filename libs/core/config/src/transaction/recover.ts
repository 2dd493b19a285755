import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Finding } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { type ConfigError, WriteRefused, attempt } from '../errors.ts';
import { isInside, realPath } from '../locate.ts';
import { checkOwner } from '../owner.ts';
import { Disk } from './disk.ts';
import {
  type Journal,
  fileEntries,
  journalLockPath,
  journalPath,
  readJournal,
  siblingsOf,
} from './journal.ts';
import { lock, lockState } from './lock.ts';
import { closeJournal, dropClaims, rollBack, standingIn } from './settle.ts';

function refuseIfAmbiguous(machine: Machine, journal: Journal): void {
  if (journal.phase === 'committed') return;
  const entry = fileEntries(journal).find((each) => standingIn(journal, each) === 'ambiguous');
  if (!entry) return;
  const compare = entry.backup ? `, comparing it with ${entry.backup}` : '';
  throw new WriteRefused({
    reason: 'ambiguous-recovery',
    path: entry.target,
    problem: 'A change to this file was interrupted and the file has been changed since.',
    remedy: `Check the file${compare}. Then delete ${journalPath(machine)} and any hidden ".openpets" files beside the file.`,
  });
}

function subjectOf(machine: Machine, journal: Journal): string {
  const ours = realPath(dataPath(machine));
  const theirs = fileEntries(journal).filter(({ target }) => !isInside(ours, target));
  return theirs.map(({ target }) => target).join(', ') || "an agent's setup";
}

/** Takes each file's sibling lock, in one order, so that no two runs wait for each other. */
export function lockFiles(journal: Journal): Effect.Effect<void, ConfigError, Scope.Scope> {
  const entries = fileEntries(journal).filter(({ target }) => existsSync(dirname(target)));
  return Effect.forEach(
    entries.sort((a, b) => (a.target < b.target ? -1 : 1)),
    (entry) => lock(siblingsOf(journal, entry).lock, entry.target),
    { discard: true },
  );
}

const settleInterrupted = Effect.fnUntraced(function* (machine: Machine, journal: Journal) {
  const disk = yield* Disk;
  const path = journalPath(machine);
  yield* lockFiles(journal);
  const subject = yield* attempt(path, () => subjectOf(machine, journal));
  if (journal.phase === 'committed') {
    yield* attempt(path, () => dropClaims(disk, machine, journal));
    return [`Finished an interrupted change to ${subject}.`];
  }
  yield* attempt(path, () => refuseIfAmbiguous(machine, journal));
  const notices = [`Rolled back an interrupted change to ${subject}.`];
  const running = journal.phase === 'publishing' ? journal.entries[journal.done] : undefined;
  if (running?.kind === 'command') {
    notices.push(`"${running.label}" may or may not have run. "openpets doctor" shows which.`);
  }
  return [...notices, ...(yield* rollBack(machine, journal))];
}, Effect.scoped);

/** Makes this the only run until the scope closes, and clears up after one that was killed. */
export const takeOver = Effect.fnUntraced(function* (
  machine: Machine,
): Effect.fn.Return<string[], ConfigError, Scope.Scope> {
  const disk = yield* Disk;
  const folder = dataPath(machine);
  yield* checkOwner(machine);
  yield* attempt(folder, () => disk.makeFolders(folder));
  yield* lock(journalLockPath(machine), folder);
  const journal = yield* attempt(journalPath(machine), () => readJournal(machine));
  if (!journal) return [];
  const notices = yield* Effect.uninterruptible(settleInterrupted(machine, journal));
  yield* closeJournal(machine, journal);
  return notices;
});

/**
 * Finishes or rolls back an interrupted run, and says which. Call it before planning anything that
 * will be written. With nothing to recover, it writes nothing.
 */
export function recover(machine: Machine): Effect.Effect<string[], ConfigError> {
  return Effect.suspend(() =>
    existsSync(journalPath(machine)) ? Effect.scoped(takeOver(machine)) : Effect.succeed([]),
  );
}

function inspect(machine: Machine): Finding[] {
  const journal = readJournal(machine);
  if (!journal) return [];
  const subject = subjectOf(machine, journal);
  if (lockState(journalLockPath(machine)) === 'held') {
    return [{ level: 'info', message: `Another OpenPets command is changing ${subject}.` }];
  }
  refuseIfAmbiguous(machine, journal);
  return [
    {
      level: journal.phase === 'committed' ? 'warning' : 'error',
      message: `A change to ${subject} was interrupted.`,
      remedy: 'Run the same command again, or "openpets start". Either recovers it first.',
    },
  ];
}

/** For `doctor`: reports an interrupted run without touching it. */
export function inspectJournal(machine: Machine): Effect.Effect<Finding[]> {
  return Effect.catch(
    attempt(journalPath(machine), () => inspect(machine)),
    ({ message, remedy }) => Effect.succeed<Finding[]>([{ level: 'error', message, remedy }]),
  );
}

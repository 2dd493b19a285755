import { randomBytes } from 'node:crypto';
import type { Machine } from '@open-pets/protocol/paths';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import { runCommand } from '../command.ts';
import { CommandFailed, type ConfigError, attempt, isConfigError } from '../errors.ts';
import type { Plan } from '../plan.ts';
import { withoutCarried } from '../preview/preview.ts';
import { redactText } from '../preview/redact.ts';
import { writeBackup } from './backups.ts';
import { Disk, tolerating } from './disk.ts';
import { makeFoldersFor } from './folders.ts';
import { type Journal, journalPath, siblingsOf, writeJournal } from './journal.ts';
import { accessOf, publish } from './publish.ts';
import { lockFiles, takeOver } from './recover.ts';
import { closeJournal, dropClaims, rollBack } from './settle.ts';
import {
  type CommandWork,
  type FileWork,
  type Work,
  backupOf,
  checkLinks,
  workFor,
} from './work.ts';

const MAX_QUOTED_OUTPUT = 300;

export interface ApplyOptions {
  /** The user has confirmed the link targets that the preview named. */
  followSymlinks?: boolean;
}

export interface Applied {
  backups: string[];
  /** What was recovered from an earlier run first. */
  notices: string[];
}

/** One run. Its journal is always the furthest point that it may have reached. */
interface Run {
  machine: Machine;
  disk: Disk;
  journal: Journal;
}

function record(run: Run, progress: Partial<Journal>): Effect.Effect<void, ConfigError> {
  return attempt(journalPath(run.machine), () => {
    run.journal = { ...run.journal, ...progress };
    writeJournal(run.disk, run.machine, run.journal);
  });
}

function stage({ disk, journal }: Run, { entry, before, after, mode = 0o600 }: FileWork): void {
  let access = { mode };
  tolerating(['ENOENT'], () => (access = accessOf(entry.target)));
  if (after) disk.create(siblingsOf(journal, entry).staged, after, access);
  if (before && entry.backup) writeBackup(disk, entry.backup, before);
}

function commandFailed(work: CommandWork, reason: 'exit' | 'check', detail: string): CommandFailed {
  const outcome = reason === 'exit' ? 'failed' : 'did not have its effect';
  const said = redactText(withoutCarried(work.step.run, detail.trim())).slice(-MAX_QUOTED_OUTPUT);
  return new CommandFailed({
    reason,
    path: work.step.run.program,
    problem: `"${work.entry.label}" ${outcome}: ${said}`,
    remedy: 'Put right what it reports and try again.',
  });
}

function runToSuccess(machine: Machine, work: CommandWork): Effect.Effect<void, CommandFailed> {
  return Effect.flatMap(runCommand(machine, work.step.run), ({ code, stdout, stderr }) =>
    code === 0 ? Effect.void : commandFailed(work, 'exit', stderr || stdout || `exit ${code}`),
  );
}

const perform = Effect.fnUntraced(function* (run: Run, work: Work, done: number) {
  if (!('step' in work)) {
    const { entry } = work;
    yield* attempt(entry.target, () => publish(run.disk, entry, siblingsOf(run.journal, entry)));
    return yield* record(run, { done });
  }
  const { step, backup } = work;
  if (backup) yield* attempt(backup.path, () => writeBackup(run.disk, backup.path, backup.bytes));
  const check = Effect.catch(step.check, ({ message }) => Effect.succeed(message));
  const ran = yield* Effect.result(runToSuccess(run.machine, work));
  // A command that refused has nothing to undo, and its undo might remove what it refused to replace.
  if (ran._tag === 'Failure' && !(step.checkDecides && (yield* check) === undefined)) {
    return yield* ran.failure;
  }
  yield* record(run, { done });
  const complaint = yield* check;
  if (complaint !== undefined) return yield* commandFailed(work, 'check', complaint);
});

const advance = Effect.fnUntraced(function* (run: Run, work: Work[]) {
  const files = work.filter((each): each is FileWork => each.entry.kind === 'file');
  yield* record(run, {});
  for (const { entry } of files) {
    yield* attempt(entry.target, () => makeFoldersFor(run.disk, run.machine, entry.target));
  }
  yield* lockFiles(run.journal);
  for (const file of files) yield* attempt(file.entry.target, () => stage(run, file));
  yield* record(run, { phase: 'publishing' });
  for (const [index, each] of work.entries()) yield* perform(run, each, index + 1);
  // The run's own journal stays at `publishing`, so that a commit that fails is rolled back.
  const committed: Journal = { ...run.journal, phase: 'committed' };
  yield* attempt(journalPath(run.machine), () => writeJournal(run.disk, run.machine, committed));
});

/** Adds to a failure whatever its rollback could not take back. */
function addLeftovers(error: unknown, notices: string[]): void {
  if (!isConfigError(error)) return;
  Object.assign(error, { remedy: [error.remedy, ...notices].join(' ') });
}

/** If clearing up fails too, the journal stays, and the next run takes it from there. */
const transact = Effect.fnUntraced(function* (run: Run, work: Work[]) {
  const { machine, disk } = run;
  const settle = Effect.fnUntraced(function* (exit: Exit.Exit<void, ConfigError>) {
    if (Exit.isSuccess(exit)) {
      return yield* attempt(journalPath(machine), () => dropClaims(disk, machine, run.journal));
    }
    const notices = yield* rollBack(machine, run.journal);
    for (const reason of exit.cause.reasons) {
      if (reason._tag === 'Fail') addLeftovers(reason.error, notices);
    }
  });

  let settled = false;
  yield* advance(run, work).pipe(
    Effect.onExit((exit) => Effect.ignore(Effect.map(settle(exit), () => (settled = true)))),
    Effect.scoped,
    Effect.onExit(() =>
      settled ? Effect.ignore(closeJournal(machine, run.journal)) : Effect.void,
    ),
  );
});

/** Runs a plan as one transaction: every step lands, or those that did are taken back. */
export const applyPlan = Effect.fnUntraced(function* (
  machine: Machine,
  plan: Plan,
  options: ApplyOptions = {},
): Effect.fn.Return<Applied, ConfigError> {
  if (plan.steps.length === 0) return { backups: [], notices: [] };
  if (!options.followSymlinks) yield* checkLinks(machine, plan);

  return yield* Effect.scoped(
    Effect.gen(function* () {
      const notices = yield* takeOver(machine);
      const id = randomBytes(4).toString('hex');
      const work = yield* workFor(machine, plan, id, yield* Clock.currentTimeMillis);
      const entries = work.map(({ entry }) => entry);
      const journal: Journal = { version: 1, id, phase: 'preparing', done: 0, entries };
      yield* transact({ machine, disk: yield* Disk, journal }, work);
      return { backups: work.flatMap((each) => backupOf(each) ?? []), notices };
    }),
  );
});

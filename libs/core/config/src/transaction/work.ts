// Turning a plan's steps into the work of one run, against the files as they are now.
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { type ConfigError, UnsafePath, attempt, fileChanged } from '../errors.ts';
import { locate, realPath } from '../locate.ts';
import {
  type CommandStep,
  type FileStep,
  type Located,
  type Plan,
  distinctSteps,
} from '../plan.ts';
import { showCommand } from '../preview/preview.ts';
import { checkWritable, hashAt, hashOf, readBytes } from '../read.ts';
import { encodeReceipt } from '../receipts.ts';
import { backupPath } from './backups.ts';
import type { CommandEntry, FileEntry } from './journal.ts';

export interface FileWork {
  entry: FileEntry;
  before?: Buffer;
  after?: Buffer;
  mode?: number;
}

export interface CommandWork {
  entry: CommandEntry;
  step: CommandStep;
  backup?: { path: string; bytes: Buffer };
}

export type Work = FileWork | CommandWork;

export function backupOf(work: Work): string | undefined {
  return 'step' in work ? work.backup?.path : work.entry.backup;
}

/** Refuses a plan that writes through a link, in the words for a user who has not confirmed it. */
export function checkLinks(machine: Machine, plan: Plan): Effect.Effect<void, ConfigError> {
  const refuse = ({ file }: Located): void => {
    const { link, target } = locate(machine, file);
    if (link === undefined) return;
    throw new UnsafePath({
      reason: 'unconfirmed-link',
      path: file.path,
      problem: `${link === file.path ? 'This' : link} is a symbolic link, so the change would be written to ${target}.`,
      remedy: 'Pass --follow-symlinks to write through it. The link itself is kept.',
    });
  };
  return Effect.forEach(
    plan.steps.flatMap((step): Located[] =>
      step.kind === 'file' ? [step] : step.rewrites ? [step.rewrites] : [],
    ),
    (located) => attempt(located.file.path, () => refuse(located)),
    { discard: true },
  );
}

function checkTarget(machine: Machine, { file, target }: Located): void {
  if (locate(machine, file).target !== target) throw fileChanged(file.path);
}

function receiptWork(step: FileStep): FileWork[] {
  const target = realPath(step.receipt.path);
  const content = step.after && encodeReceipt(step, step.receipt);
  const before = hashAt(target);
  const after = content && hashOf(content);
  if (before === after) return [];
  return [{ entry: { kind: 'file', target, publish: 'rename', before, after }, after: content }];
}

interface Run {
  id: string;
  now: number;
  hasCommands: boolean;
}

function fileWork(machine: Machine, step: FileStep, run: Run): FileWork[] {
  const { file, target, format, mode } = step;
  checkTarget(machine, step);
  const before = step.before?.hash;
  const after = step.after && hashOf(step.after);
  const present = hashAt(target);
  // Another run got there first. It may have run our commands too, which only a new plan can tell.
  if (present === after && (format === 'program' || !run.hasCommands)) return [];
  if (present !== before) throw fileChanged(file.path);
  if (before) checkWritable(target);

  const backup =
    before && format !== 'program' ? backupPath(machine, target, run.id, run.now) : undefined;
  const publish = file.publish ?? 'rename';
  const entry: FileEntry = { kind: 'file', target, publish, before, after, backup };
  const work = { entry, before: step.before?.bytes, after: step.after, mode };
  return [...receiptWork(step), work];
}

function commandWork(machine: Machine, step: CommandStep, run: Run, earlier: Work[]): CommandWork {
  const entry: CommandEntry = { kind: 'command', label: showCommand(step.run), undo: step.undo };
  const { rewrites } = step;
  if (!rewrites) return { step, entry };
  checkTarget(machine, rewrites);
  const path = backupPath(machine, rewrites.target, run.id, run.now);
  if (earlier.some((each) => backupOf(each) === path)) return { step, entry };
  const bytes = readBytes({ path: rewrites.target, maxBytes: Infinity });
  return { step, entry, backup: bytes && { path, bytes } };
}

export const workFor = Effect.fnUntraced(function* (
  machine: Machine,
  plan: Plan,
  id: string,
  now: number,
): Effect.fn.Return<Work[], ConfigError> {
  const run = { id, now, hasCommands: plan.steps.some((step) => step.kind === 'command') };
  const work: Work[] = [];
  for (const step of distinctSteps(plan)) {
    if (step.kind === 'file') {
      work.push(...(yield* attempt(step.file.path, () => fileWork(machine, step, run))));
    } else {
      const subject = step.rewrites?.file.path ?? step.run.program;
      if (step.isAsPlanned && !(yield* step.isAsPlanned)) return yield* fileChanged(subject);
      work.push(yield* attempt(subject, () => commandWork(machine, step, run, work)));
    }
  }
  return work;
});

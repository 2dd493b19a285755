import type { Action, Scope, SetupFailure } from '@open-pets/integration-sdk';
import {
  type Attempted,
  type Prepared,
  commit,
  examine,
  recoverInterrupted,
  requestOf,
} from '@open-pets/integration-sdk/manage';
import type { PreviewStep } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { printJson } from '../output.ts';
import type { WriteOptions } from './options.ts';
import { canAsk, requireConsent } from './prompts.ts';
import { installation, perform } from './session.ts';
import { explain, paint, previewLines, tally, title } from './words.ts';

/** One agent's share of a command: a plan, or why there is none. */
export interface Job {
  id: string;
  scope: Scope;
  title: string;
  prepared?: Prepared;
  failure?: SetupFailure;
}

/** What `--json` says of a job. */
interface Outcome {
  id: string;
  scope: Scope;
  changed: boolean;
  steps: PreviewStep[];
  notices: string[];
  backups: string[];
  /** A removal had to leave something of ours. */
  partial?: boolean;
  /** Why the agent does not run a setup that is in place. */
  turnedOff?: string;
  error?: string;
}

/** A change to this machine that belongs to no agent. It is made after the agents' changes. */
export interface MachineChange {
  /** Shown with the agents' previews, and agreed to with them. Our own folder needs none. */
  preview?: string;
  /** Says what it has changed, or nothing if all was in place already. */
  apply(): string | undefined | Promise<string>;
}

interface Run {
  /** The run is for every agent. It gets a summary, which leaves out jobs with nothing to do or say. */
  everyAgent?: boolean;
  /** A last notice, unless every job has failed. */
  closing?: string;
  machineChanges?: readonly MachineChange[];
}

const DIFF_HINT = 'To see each line that changes, run this with --diff.';
const DONE = { connect: 'connected', remove: 'disconnected' };
const UNCHANGED = { connect: 'already up to date', remove: 'nothing to remove' };

export function jobOf(prepared: Prepared): Job {
  const { integration, context } = prepared;
  return {
    id: integration.id,
    scope: context.scope,
    title: title(integration.name, context),
    prepared,
  };
}

export function jobFrom({ integration: { id, name }, request, prepared }: Attempted): Job {
  if (prepared._tag === 'Success') return jobOf(prepared.success);
  const scope = request.global ? 'user' : 'project';
  const place = title(name, { ...request, scope, project: request.cwd });
  return { id, scope, title: place, failure: prepared.failure };
}

function outcomeOf({ id, scope, prepared, failure }: Job): Outcome {
  const notices = [...(prepared?.plan.notices ?? [])];
  const error = failure && explain(failure);
  const partial = prepared?.plan.isPartial || undefined;
  return {
    id,
    scope,
    changed: false,
    steps: prepared?.steps ?? [],
    notices,
    backups: [],
    partial,
    error,
  };
}

/** A setup can land whole and still do nothing, because the user has turned the agent's hooks off. */
async function turnedOffReason(prepared: Prepared): Promise<string | undefined> {
  const { integration, plan } = prepared;
  if (!plan.connection || plan.isPartial) return undefined;
  const { status, reason } = await perform(examine(installation, integration, requestOf(prepared)));
  return status === 'disabled' ? reason : undefined;
}

/** A signal rolls the transaction back, instead of leaving that to the next command. */
async function applyJob(job: Job, followSymlinks: boolean): Promise<Outcome> {
  const planned = outcomeOf(job);
  if (!job.prepared) return planned;

  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const applying = Effect.result(commit(job.prepared, { followSymlinks }));
  const exit = await Effect.runPromiseExit(applying, { signal: stopping.signal });
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (exit._tag === 'Failure') throw new Error(`Stopped at ${job.title}. Run "openpets doctor".`);
  if (exit.value._tag === 'Failure')
    return { ...planned, notices: [], error: explain(exit.value.failure) };
  const { backups, notices } = exit.value.success;
  const changed = planned.steps.length > 0;
  const turnedOff = await turnedOffReason(job.prepared);
  return {
    ...planned,
    changed,
    backups,
    turnedOff,
    notices: [...new Set([...planned.notices, ...notices])],
  };
}

/** Previews, asks, applies and reports: the one way in which a command changes an agent's setup. */
export class Changes {
  readonly #notices: string[] = [];

  constructor(
    private readonly action: Action,
    private readonly options: WriteOptions,
  ) {}

  private get mayWrite(): boolean {
    return !this.options.dryRun && (!!this.options.yes || canAsk(this.options));
  }

  /** Comes before planning, in a run that may write. */
  async recover(): Promise<void> {
    if (!this.mayWrite) return;
    for (const notice of await perform(recoverInterrupted(installation))) this.note(notice);
  }

  /** Something about the run as a whole. */
  note(notice: string): void {
    this.#notices.push(notice);
    this.#print(paint(undefined, notice));
  }

  async carryOut(
    jobs: readonly Job[],
    { everyAgent, closing, machineChanges = [] }: Run,
  ): Promise<void> {
    const { dryRun = false, json } = this.options;
    const pending = jobs.filter(({ prepared }) => prepared?.steps.length);
    const withDiff = !everyAgent || !!this.options.diff;
    for (const { title, prepared } of pending) {
      const lines = prepared?.steps.flatMap((step) => previewLines(step, withDiff)) ?? [];
      this.#print(paint('bold', title), ...lines, '');
    }
    if (!withDiff && pending.length > 0) this.#print(paint('dim', DIFF_HINT), '');
    const previews = machineChanges.flatMap(({ preview }) => preview ?? []);
    for (const preview of previews) this.note(preview);
    const wasAsked = !dryRun && pending.length + previews.length > 0 && (await this.#ask(pending));
    // The preview has named each link's target, so a yes typed at it covers them.
    const followSymlinks = wasAsked || !!this.options.followSymlinks;

    const outcomes: Outcome[] = [];
    for (const job of jobs) {
      const outcome = dryRun ? outcomeOf(job) : await applyJob(job, followSymlinks);
      if (everyAgent && !outcome.error && outcome.steps.length + outcome.notices.length === 0)
        continue;
      outcomes.push(outcome);
      this.#report(job, outcome);
    }
    const hasSucceeded = outcomes.some(({ error }) => !error);
    const unannounced = await this.#changeMachine(everyAgent || hasSucceeded ? machineChanges : []);
    if (everyAgent && outcomes.length + previews.length === 0) {
      const summary = ['No agent was changed.', ...unannounced].join(' ');
      this.#print(unannounced.length > 0 ? summary : 'There is nothing to change.');
    }
    if (dryRun) this.#print('This was a dry run: nothing was changed.');
    if (closing && hasSucceeded) this.note(closing);

    const ok = outcomes.every(({ error, partial }) => !error && !(everyAgent && partial));
    if (json) printJson({ ok, dryRun, notices: this.#notices, results: outcomes });
    if (!ok) process.exitCode = 1;
  }

  /** Announces each change that had a preview. Returns what the others have changed. */
  async #changeMachine(changes: readonly MachineChange[]): Promise<string[]> {
    if (!this.mayWrite) return [];
    const unannounced: string[] = [];
    for (const { preview, apply } of changes) {
      const done = await apply();
      if (done && preview) this.note(done);
      else if (done) unannounced.push(done);
    }
    return unannounced;
  }

  /** Whether the user was asked and agreed. It throws when they did not, or could not be. */
  async #ask(pending: readonly Job[]): Promise<boolean> {
    const isAsking = canAsk(this.options);
    // By now the start of a long preview has left the screen.
    const tallies = pending.map(({ title, prepared }) => tally(title, prepared?.steps ?? []));
    if (isAsking) this.#print(...tallies);
    await requireConsent('Apply these changes?', this.options);
    return isAsking;
  }

  #report({ title, prepared }: Job, outcome: Outcome): void {
    const { changed, steps, notices, backups, partial, turnedOff, error } = outcome;
    if (error) return void process.stderr.write(`openpets: ${paint(undefined, title)}: ${error}\n`);
    const done = partial
      ? 'partly disconnected'
      : prepared?.plan.isUpdate
        ? 'updated'
        : DONE[this.action];
    const would = steps.length > 0 ? `would be ${done}` : UNCHANGED[this.action];
    const colour = changed && !partial ? 'green' : undefined;
    this.#print(
      turnedOff
        ? paint('yellow', `${title}: set up, but turned off. ${turnedOff}`)
        : paint(colour, `${title}: ${changed ? done : would}.`),
      ...notices.map((notice) => paint('yellow', `  ${notice}`)),
      ...backups.map((path) => paint('dim', `  Backup: ${path}`)),
    );
  }

  #print(...lines: string[]): void {
    if (!this.options.json) console.log(lines.join('\n'));
  }
}

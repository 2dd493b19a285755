import { existsSync } from 'node:fs';
import type { Command, CommandStep, Plan, Step } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, SetupError, attempt } from '../errors.ts';
import type { SetupPlan } from '../integration.ts';
import { type Bundle, distinctBundles, sourcePath } from '../launch.ts';
import type { AgentCommand, Change, PartContext } from '../part.ts';
import { bundleState } from '../store/bundles.ts';
import { type Connection, type ConnectionKey, readConnection } from '../store/connections.ts';
import { commandFor } from '../system/programs.ts';
import { requireOurBuild } from '../system/registry.ts';
import { type Surveyed, actionOf, copiedBundles, describe, isPresent } from './survey.ts';

export interface Planning {
  context: PartContext;
  surveyed: readonly Surveyed[];
  key: ConnectionKey;
  programName: string;
}

function commandStep(context: PartContext, program: string, change: AgentCommand): CommandStep {
  const { kind, args, undo, check, checkDecides, rewrites, ...options } = change;
  const withArgs = (words: readonly string[]): Command =>
    commandFor(context.machine, program, words, options);
  return { kind, run: withArgs(args), undo: undo.map(withArgs), check, checkDecides, rewrites };
}

/** Files come first, because a command may need them, and a file is the surer thing to take back. */
const toPlan = Effect.fnUntraced(function* (context: PartContext, changes: readonly Change[]) {
  const edits = changes.filter((change) => change.kind === 'json');
  const steps: Step[] = [];
  for (const file of new Map(edits.map(({ file }) => [file.path, file])).values()) {
    const ofFile = edits.filter((edit) => edit.file.path === file.path);
    steps.push(
      ...(yield* context.files.editJson(file, (json) => ofFile.forEach(({ edit }) => edit(json)))),
    );
  }
  steps.push(...changes.filter((change) => change.kind === 'file'));
  for (const change of changes) {
    if (change.kind !== 'command' || !context.program) continue;
    steps.push(commandStep(context, context.program, change));
  }
  const notices = changes.flatMap((change) => (change.kind === 'notice' ? [change.text] : []));
  return { steps, notices } satisfies Plan;
});

function refusal(surveyed: Surveyed, remedy: string): SetupError {
  return new SetupError({ message: describe(surveyed), remedy: surveyed.state.remedy ?? remedy });
}

function skipNotice({ programName }: Planning, { part }: Surveyed): Change {
  const text = `${part.label}: Skipped, because ${programName} was not found. Run this again once it is installed.`;
  return { kind: 'notice', text };
}

function programNotFound({ programName }: Planning): SetupError {
  return new SetupError({
    message: `The ${programName} command was not found, and nothing can be done without it.`,
    remedy: 'Install it, or say where it is with --program PATH.',
  });
}

/** Fails unless each bundle can be had in this mode, and is our build. */
export const checkSources = Effect.fnUntraced(function* (
  context: PartContext,
  bundles: readonly Bundle[],
) {
  for (const bundle of bundles) {
    const path = sourcePath(context, bundle);
    if (context.mode === 'published' && bundle.published) {
      yield* requireOurBuild(context, bundle.published.name);
    } else if (!existsSync(path)) {
      const remedy = 'Install OpenPets again, or in a checkout run: npm run build';
      return yield* new SetupError({ message: `${path} does not exist.`, remedy });
    }
  }
});

function connectionWith({ key }: Planning, bundles: readonly Bundle[]): Connection {
  return {
    version: 1,
    ...key,
    bundles: distinctBundles(bundles).map(({ file, source }) => ({ file, source })),
  };
}

export const planConnect: (planning: Planning) => Setup<SetupPlan> = Effect.fnUntraced(
  function* (planning) {
    const { context, key } = planning;
    const wanted = planning.surveyed.filter(({ state }) => state.status !== 'unused');
    const cannotRun = ({ part }: Surveyed): boolean => !!part.byCommand && !context.program;
    if (wanted.length > 0 && wanted.every(cannotRun)) return yield* programNotFound(planning);

    const changes: Change[] = [];
    for (const each of wanted) {
      const action = actionOf(each.state);
      if (action === 'none') return yield* refusal(each, 'Correct that, then try again.');
      if (action === 'replace' && !context.force) {
        return yield* refusal(each, 'Use --force to replace it.');
      }
      if (each.state.status === 'installed') continue;
      if (cannotRun(each)) changes.push(skipNotice(planning, each));
      else changes.push(...(yield* each.part.connect(context, each.state)));
    }

    if (context.scope === 'project' && context.mode === 'local') {
      const text = 'Local mode names a path on this machine, so do not commit these files.';
      changes.push({ kind: 'notice', text });
    }

    const parts = wanted
      .filter((each) => !cannotRun(each) || isPresent(each.state))
      .map(({ part }) => part);
    const named = distinctBundles(parts.flatMap(({ bundles = [] }) => bundles));
    yield* checkSources(context, named);

    // A flag may have left parts out of this plan. Their bundles are still in use.
    const earlier = (yield* attempt(() => readConnection(context.machine, key)))?.bundles ?? [];
    const others = earlier.filter(({ file }) => !named.some((bundle) => bundle.file === file));
    const copied = distinctBundles(parts.flatMap((part) => copiedBundles(context, part)));
    return {
      ...(yield* toPlan(context, changes)),
      key,
      connection: connectionWith(planning, [...others, ...copied]),
      copies: copied.filter((bundle) => bundleState(context, bundle) !== 'current'),
      isUpdate: wanted.some(({ state }) => isPresent(state)),
    };
  },
);

export const planRemove: (planning: Planning) => Setup<SetupPlan> = Effect.fnUntraced(
  function* (planning) {
    const { context, key } = planning;
    const changes: Change[] = [];
    const left: Surveyed[] = [];
    for (const each of planning.surveyed) {
      const { part, state } = each;
      if (state.status === 'invalid' || state.status === 'error') {
        return yield* refusal(each, 'Correct that, then try again.');
      }
      if (state.status === 'conflict') {
        changes.push({ kind: 'notice', text: `${describe(each)} It is left as it is.` });
      } else if (isPresent(state) && part.byCommand && !context.program) {
        left.push(each);
      } else if (isPresent(state)) {
        changes.push(...(yield* part.remove(context, state)));
      }
    }
    if (left.length > 0 && changes.length === 0) return yield* programNotFound(planning);

    const stillUsed = left.flatMap(({ part }) => copiedBundles(context, part));
    return {
      ...(yield* toPlan(context, [...changes, ...left.map((each) => skipNotice(planning, each))])),
      key,
      connection: left.length > 0 ? connectionWith(planning, stillUsed) : undefined,
      copies: [],
    };
  },
);

import { existsSync } from 'node:fs';
import { folderIdentity } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, SetupError, attempt } from '../errors.ts';
import type { SetupPlan } from '../integration.ts';
import { type Bundle, distinctBundles, sourcePath } from '../launch.ts';
import { type Change, type PartContext, isPresent } from '../part.ts';
import { bundleState } from '../store/bundles.ts';
import { type Connection, type ConnectionKey, readConnection } from '../store/connections.ts';
import type { FolderVariables } from '../system/profiles.ts';
import { programNotFound } from '../system/programs.ts';
import { requireOurBuild } from '../system/registry.ts';
import { type Proposal, toPlan } from './steps.ts';
import { type Surveyed, actionOf, copiedBundles, describe, isUnreadable } from './survey.ts';

export interface Planning {
  context: PartContext;
  surveyed: readonly Surveyed[];
  key: ConnectionKey;
  variables: FolderVariables;
  programName: string;
}

function refusal(surveyed: Surveyed, remedy: string, pageRemedy?: string): SetupError {
  const own = surveyed.state.remedy;
  return new SetupError({
    message: describe(surveyed),
    ...(own ? { remedy: own } : { remedy, pageRemedy }),
  });
}

function skipNotice({ programName }: Planning, { part }: Surveyed): Change {
  const text = `${part.label}: Skipped, because ${programName} was not found. Try again once it is installed.`;
  return { kind: 'notice', text };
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

function connectionWith({ key, variables }: Planning, bundles: readonly Bundle[]): Connection {
  return {
    version: 1,
    ...key,
    variables,
    identity: key.scope === 'project' ? folderIdentity(key.folder) : undefined,
    bundles: distinctBundles(bundles).map(({ file, source }) => ({ file, source })),
  };
}

export const planConnect: (planning: Planning) => Setup<SetupPlan> = Effect.fnUntraced(
  function* (planning) {
    const { context, key } = planning;
    const wanted = planning.surveyed.filter(({ state }) => state.status !== 'unused');
    const cannotRun = ({ part }: Surveyed): boolean => !!part.byCommand && !context.program;
    if (wanted.length > 0 && wanted.every(cannotRun))
      return yield* programNotFound(planning.programName);

    const proposals: Proposal[] = [];
    for (const each of wanted) {
      const action = actionOf(each.state);
      if (action === 'none') return yield* refusal(each, 'Correct that, then try again.');
      if (action === 'replace' && !context.force) {
        return yield* refusal(
          each,
          'Use --force to replace it.',
          'Close this, and choose Check again.',
        );
      }
      if (each.state.status === 'installed') continue;
      const changes = cannotRun(each)
        ? [skipNotice(planning, each)]
        : yield* each.part.connect(context, each.state);
      proposals.push({ ...each, changes });
    }

    const { steps, notices } = yield* toPlan(planning, proposals);
    if (context.scope === 'project' && context.mode === 'local') {
      notices.push('Local mode names a path on this machine, so do not commit these files.');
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
      steps,
      notices,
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
    const proposals: Proposal[] = [];
    const left: Proposal[] = [];
    for (const each of planning.surveyed) {
      const { part, state } = each;
      if (isUnreadable(state)) return yield* refusal(each, 'Correct that, then try again.');
      if (state.status === 'conflict') {
        const text = `${describe(each)} It is left as it is.`;
        proposals.push({ ...each, changes: [{ kind: 'notice', text }] });
      } else if (isPresent(state) && part.byCommand && !context.program) {
        left.push({ ...each, changes: [skipNotice(planning, each)] });
      } else if (isPresent(state)) {
        proposals.push({ ...each, changes: yield* part.remove(context, state) });
      }
    }
    if (left.length > 0 && proposals.length === 0)
      return yield* programNotFound(planning.programName);

    const stillUsed = left.flatMap(({ part }) => copiedBundles(context, part));
    return {
      ...(yield* toPlan(planning, [...proposals, ...left])),
      isPartial: left.length > 0,
      key,
      connection: left.length > 0 ? connectionWith(planning, stillUsed) : undefined,
      copies: [],
    };
  },
);

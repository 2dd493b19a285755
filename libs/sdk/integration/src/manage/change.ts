import { existsSync } from 'node:fs';
import { type Applied, checkOwner, previewPlan, recover } from '@open-pets/config';
import type { PreviewStep } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type Setup, attempt, contained } from '../errors.ts';
import type { Action, Context, Integration, SetupPlan } from '../integration.ts';
import { type Bundle, type Installation, stablePath } from '../launch.ts';
import { bundlesFreedBy } from '../store/connections.ts';
import { saveProgramPaths } from '../store/program-paths.ts';
import { requireNode } from '../system/node-check.ts';
import { type Request, contextFor, programsIn } from './request.ts';

/** A plan, and its preview. What is applied is this very plan. */
export interface Prepared {
  integration: Integration;
  context: Context;
  plan: SetupPlan;
  /** Empty when there is nothing to change. */
  steps: PreviewStep[];
  /** Program paths to remember once the plan has landed. */
  programs: Record<string, string>;
}

/** `earlier` are the plans that the same command applies first. */
export function previewOf(
  context: Context,
  plan: SetupPlan,
  earlier: readonly SetupPlan[] = [],
): PreviewStep[] {
  const step = (bundle: Bundle, change: 'create' | 'edit' | 'delete'): PreviewStep => ({
    kind: 'file',
    path: stablePath(context, bundle),
    change,
    diff: '',
  });
  const isThere = (bundle: Bundle): boolean => existsSync(stablePath(context, bundle));
  const gone = earlier.filter(({ connection }) => !connection).map(({ key }) => key);
  const freed = bundlesFreedBy(context.machine, plan.key, plan.connection, gone).filter(isThere);
  return [
    ...plan.copies.map((bundle) => step(bundle, isThere(bundle) ? 'edit' : 'create')),
    ...previewPlan(plan),
    ...freed.map((bundle) => step(bundle, 'delete')),
  ];
}

/** A project that was deleted has nothing left to edit, only a record and bundles to let go of. */
function planToForget({ id }: Integration, { scope, project, flags }: Context): SetupPlan {
  const notices = [`${project} is no longer there, so only our record of it goes.`];
  return { steps: [], notices, copies: [], key: { id, scope, folder: project, flags } };
}

/** Checks a request and plans it. Nothing is written. */
export function prepare(
  installation: Installation,
  integration: Integration,
  action: Action,
  request: Request,
): Setup<Prepared> {
  return contained(
    Effect.fnUntraced(function* () {
      const context = contextFor(installation, integration, action, request);
      yield* checkOwner(context.machine);
      if (action === 'connect') yield* requireNode(context);
      const isGone = context.scope === 'project' && !existsSync(context.project);
      const plan = isGone
        ? planToForget(integration, context)
        : yield* integration.plan(context, action);
      const programs = programsIn(integration, request);
      return { integration, context, plan, steps: previewOf(context, plan), programs };
    }),
  );
}

/** The request that examines the setup which a plan is for. */
export function requestOf({ context: { scope, project, profile, flags } }: Prepared): Request {
  return { global: scope === 'user', cwd: project, profile, flags };
}

export function commit(prepared: Prepared, options: { followSymlinks: boolean }): Setup<Applied> {
  const { integration, context, plan, programs } = prepared;
  return contained(() => integration.apply(context, plan, options)).pipe(
    Effect.tap(() => attempt(() => saveProgramPaths(context.machine, programs))),
  );
}

/** Settles a run that was cut short, and says what it did. It comes before any planning to write. */
export function recoverInterrupted({ machine }: Installation): Setup<string[]> {
  return contained(() => Effect.andThen(checkOwner(machine), recover(machine)));
}

/** Remembers where an agent's command is, or with an empty path forgets it. */
export function setProgram(
  { machine }: Installation,
  integration: Integration,
  path: string,
): Setup<void> {
  return attempt(() => saveProgramPaths(machine, programsIn(integration, { program: path })));
}

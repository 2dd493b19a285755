import type { Step } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type * as Result from 'effect/Result';
import { removeCommand } from '../compose/remedy.ts';
import { type Setup, type SetupFailure, attempt } from '../errors.ts';
import type { Integration, SetupPlan } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { type Connection, isRecordOf, listConnections } from '../store/connections.ts';
import { type Prepared, prepare, previewOf } from './change.ts';
import { distinct, projectHere, requestFor, requestsHere } from './places.ts';
import type { Request } from './request.ts';

/** A request, and its plan or why there is none. */
export interface Attempted {
  integration: Integration;
  request: Request;
  prepared: Result.Result<Prepared, SetupFailure>;
}

/** A folder that is gone may have been moved, so its record and the files that it runs are kept. */
function unreachableNotice(
  { machine }: Installation,
  name: string,
  connection: Connection,
): string {
  const { scope, folder, variables } = connection;
  const profile = scope === 'user' && variables ? { folder, variables } : undefined;
  const forget = removeCommand({ ...connection, machine, profile, project: folder });
  const how =
    scope === 'project' || profile
      ? `If it was deleted, run: ${forget}`
      : "If it was deleted, do so with the agent's folder variable set to it.";
  return `${name} was also connected in ${folder}, which cannot be reached, so the files that it runs are kept. If it was moved, run "openpets remove" for its new place. ${how}`;
}

function subjectOf(step: Step): string {
  return step.kind === 'file'
    ? step.target
    : JSON.stringify([step.run.args, step.run.cwd, step.rewrites?.target]);
}

/** Requests can overlap, as "every profile" and one by name do. What they share is done once. */
function withoutSharedSteps(earlier: readonly SetupPlan[], prepared: Prepared): Prepared {
  const sameAgent = earlier.filter(({ key }) => key.id === prepared.integration.id);
  const covered = new Set(sameAgent.flatMap(({ steps }) => steps.map(subjectOf)));
  const steps = prepared.plan.steps.filter((step) => !covered.has(subjectOf(step)));
  const plan = { ...prepared.plan, steps };
  return { ...prepared, plan, steps: previewOf(prepared.context, plan, earlier) };
}

/**
 * Plans the removal of every agent: from each profile, and unless `global` is set, from this project and
 * from each other one on record. `notices` name what cannot be reached from here.
 */
export const prepareRemovals: (
  installation: Installation,
  integrations: readonly Integration[],
  request: Pick<Request, 'global' | 'cwd'>,
) => Setup<{ removals: Attempted[]; notices: string[] }> = Effect.fnUntraced(function* (
  installation,
  integrations,
  { global, cwd },
) {
  const all = yield* attempt(() => listConnections(installation.machine));
  const connections = all.filter(({ scope }) => !global || scope === 'user');
  const project = global ? undefined : yield* attempt(() => projectHere(installation, cwd));
  const removals: Attempted[] = [];
  const planned: SetupPlan[] = [];

  for (const integration of integrations) {
    const recorded = connections.filter(({ id }) => id === integration.id);
    const requests = distinct([
      ...requestsHere(installation, integration, [], project),
      ...recorded.flatMap((each) => requestFor(installation, integration, each) ?? []),
    ]);
    for (const request of requests) {
      const planning = prepare(installation, integration, 'remove', request);
      const prepared = yield* Effect.result(
        Effect.map(planning, (each) => withoutSharedSteps(planned, each)),
      );
      if (prepared._tag === 'Success') planned.push(prepared.success.plan);
      removals.push({ integration, request, prepared });
    }
  }

  const hasFailed = (id: string): boolean =>
    removals.some((each) => each.integration.id === id && each.prepared._tag === 'Failure');
  const notices = connections
    .filter(({ id }) => !hasFailed(id))
    .filter((connection) => !planned.some(({ key }) => isRecordOf(connection, key)))
    .map((connection) => {
      const name = integrations.find(({ id }) => id === connection.id)?.name ?? connection.id;
      return unreachableNotice(installation, name, connection);
    });
  return { removals, notices };
});

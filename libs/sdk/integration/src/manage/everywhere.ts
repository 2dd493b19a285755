import { existsSync } from 'node:fs';
import type { Step } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type * as Result from 'effect/Result';
import { createContext } from '../context.ts';
import { type Setup, type SetupFailure, attempt } from '../errors.ts';
import type { Integration, SetupPlan } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { type Connection, listConnections } from '../store/connections.ts';
import { isHomeFolder } from '../system/folders.ts';
import { type Prepared, prepare, previewOf } from './change.ts';
import { type Request, projectFolder } from './request.ts';

/** A request, and its plan or why there is none. */
export interface Attempted {
  integration: Integration;
  request: Request;
  prepared: Result.Result<Prepared, SetupFailure>;
}

/** The user's setups of an agent and this project's: the usual one, and those that flags select. */
export function requestsHere(
  integration: Integration,
  connections: readonly Connection[],
  project: string | undefined,
): Request[] {
  const selected = connections
    .filter(({ id, scope }) => id === integration.id && scope === 'user')
    .map(({ flags }) => ({ global: true, flags }));
  const inProject = project && integration.scopes[0] === 'project';
  return distinct([
    ...(inProject ? [{ cwd: project, flags: {} }] : []),
    { global: true, flags: {} },
    ...selected,
  ]);
}

/** In the home folder, a project's files would be the user's own. */
export function projectHere(
  { machine }: Installation,
  cwd: string | undefined,
): string | undefined {
  const project = projectFolder(cwd);
  return isHomeFolder(machine, project) ? undefined : project;
}

function distinct(requests: Request[]): Request[] {
  return [...new Map(requests.map((request) => [JSON.stringify(request), request])).values()];
}

/** A project that was deleted has nothing left to edit, only a record and bundles to let go of. */
function forgetting(
  installation: Installation,
  integration: Integration,
  { id, scope, folder, flags }: Connection,
): Prepared {
  const context = createContext(installation, integration, { scope, project: folder });
  const plan = { steps: [], notices: [], copies: [], key: { id, scope, folder, flags } };
  return { integration, context, plan, steps: [], programs: {} };
}

function subjectOf(step: Step): string {
  return step.kind === 'file' ? step.target : JSON.stringify(step.run);
}

/** Requests can overlap, as "every profile" and one by name do. What they share is done once. */
function following(earlier: readonly SetupPlan[], prepared: Prepared): Prepared {
  const sameAgent = earlier.filter(({ key }) => key.id === prepared.integration.id);
  const covered = new Set(sameAgent.flatMap(({ steps }) => steps.map(subjectOf)));
  const steps = prepared.plan.steps.filter((step) => !covered.has(subjectOf(step)));
  const plan = { ...prepared.plan, steps };
  return { ...prepared, plan, steps: previewOf(prepared.context, plan, earlier) };
}

/**
 * Plans the removal of every agent: at user scope, and unless `global` is set, from this project and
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
    const projects = connections.filter(
      ({ id, scope }) => id === integration.id && scope === 'project',
    );
    const requests = distinct([
      ...requestsHere(integration, connections, project),
      ...projects.map(({ folder, flags }) => ({ cwd: folder, flags })),
    ]);
    for (const request of requests) {
      const gone = projects.find(({ folder }) => folder === request.cwd && !existsSync(folder));
      const planning = gone
        ? attempt(() => forgetting(installation, integration, gone))
        : prepare(installation, integration, 'remove', request);
      const prepared = yield* Effect.result(
        Effect.map(planning, (each) => following(planned, each)),
      );
      if (prepared._tag === 'Success') planned.push(prepared.success.plan);
      removals.push({ integration, request, prepared });
    }
  }

  const hasFailed = (id: string): boolean =>
    removals.some((each) => each.integration.id === id && each.prepared._tag === 'Failure');
  const notices = connections
    .filter(({ id }) => !hasFailed(id))
    .filter(({ id, folder }) => planned.every(({ key }) => key.id !== id || key.folder !== folder))
    .map(
      ({ id, folder }) =>
        `${id} was also connected in ${folder}. To remove that, run this again with the agent's folder variable set as it was then.`,
    );
  return { removals, notices };
});

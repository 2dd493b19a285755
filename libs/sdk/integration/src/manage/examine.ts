import { inspectJournal } from '@open-pets/config';
import type { Finding, IntegrationCard, Routes } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { statusOfFailure } from '../compose/survey.ts';
import { createContext } from '../context.ts';
import { type Setup, type SetupFailure, attempt, contained } from '../errors.ts';
import type { Context, Detection, Integration, Scope } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { listConnections } from '../store/connections.ts';
import { readStored } from '../store/stored.ts';
import { heardByHost } from '../system/host.ts';
import { profileName, projectHere, requestsHere } from './places.ts';
import { type Request, modesOnOffer, projectFolder } from './request.ts';

/** One setup of one agent, with every finding. */
export interface Examined extends Detection {
  integration: Integration;
  scope: Scope;
  flags: Context['flags'];
  profile?: Context['profile'];
  programs: Context['programs'];
}

function findingOf({ message, remedy }: SetupFailure): Finding {
  return { level: 'error', message, remedy };
}

/** Read-only, and never fails: an integration that throws is one row in error. */
export function examine(
  installation: Installation,
  integration: Integration,
  { global = false, cwd, flags = {}, profile }: Request = { global: true },
  deep = false,
): Effect.Effect<Examined> {
  const scope: Scope = global ? 'user' : 'project';
  const known = { integration, scope, flags, profile };

  const examining = Effect.fnUntraced(function* () {
    const context = createContext(installation, integration, {
      scope,
      project: cwd,
      profile,
      flags,
      deep,
    });
    const detection = yield* integration.detect(context);
    const findings = yield* contained(() => integration.doctor(context, detection)).pipe(
      Effect.catch((failure) => Effect.succeed([...detection.findings, findingOf(failure)])),
    );
    return { ...detection, ...known, programs: context.programs, findings: [...findings] };
  });

  return Effect.catch(contained(examining), (failure) =>
    Effect.succeed<Examined>({
      ...known,
      programs: {},
      agentFound: false,
      status: statusOfFailure(failure),
      reason: failure.message,
      action: 'none',
      findings: [findingOf(failure)],
    }),
  );
}

function covers(row: Examined, other: Examined): boolean {
  const said = new Set(row.findings.map(({ message }) => message));
  return other.findings.every(({ message }) => said.has(message));
}

/** Every agent at user scope, and each further setup of it that is there: a project's or a profile's. */
export const examineAll: (
  installation: Installation,
  integrations: readonly Integration[],
  options: { cwd?: string; global?: boolean; deep: boolean },
) => Setup<Examined[]> = Effect.fnUntraced(function* (
  installation,
  integrations,
  { cwd, global, deep },
) {
  const project = global ? undefined : yield* attempt(() => projectHere(installation, cwd));
  const connections = yield* Effect.orElseSucceed(
    attempt(() => listConnections(installation.machine)),
    () => [],
  );
  const examining = integrations.flatMap((integration) =>
    requestsHere(installation, integration, connections, project).map((request) =>
      examine(installation, integration, request, deep),
    ),
  );
  // Deep checks start programs with deadlines of their own, which a crowd of them would miss.
  const rows = yield* Effect.all(examining, { concurrency: deep ? 1 : 'unbounded' });
  const isThere = ({ status }: Examined): boolean => status !== 'missing';
  const isUsual = (row: Examined): boolean => row.scope === 'user' && !profileName(row);

  // `configure` without `--global` takes the home folder for a project too. That setup may share
  // files with the user's own, so it has a row only where there is no such other.
  const unconnected = rows.filter(
    (row) =>
      !global &&
      !project &&
      isUsual(row) &&
      !isThere(row) &&
      row.integration.scopes[0] === 'project',
  );
  const inHome = yield* Effect.forEach(unconnected, ({ integration }) =>
    examine(installation, integration, { cwd: projectFolder(cwd) }, deep),
  );
  // A setup that a flag selects, such as one DSH profile, gets no row if the usual row says it all.
  const addsNothing = (row: Examined): boolean =>
    row.scope === 'user' &&
    !row.profile &&
    rows.some(
      (usual) => isUsual(usual) && usual.integration === row.integration && covers(usual, row),
    );
  return [...inHome, ...rows].filter((row) => isUsual(row) || (isThere(row) && !addsNothing(row)));
});

/** What is wrong in our own folder: an interrupted change, or a damaged record. */
export function examineStore({ machine }: Installation): Effect.Effect<Finding[]> {
  const records = Effect.match(
    attempt(() => listConnections(machine)),
    {
      onSuccess: (): Finding[] => [],
      onFailure: (failure) => [findingOf(failure)],
    },
  );
  return Effect.map(Effect.all([inspectJournal(machine), records]), (found) => found.flat());
}

const LastHeard = Schema.Struct({ lastEventAt: Schema.Record(Schema.String, Schema.Finite) });

export interface Heard {
  lastEventAt: Readonly<Record<string, number>>;
  /** Only a running host knows these. */
  routes?: Record<string, Routes>;
}

/** What has been heard from each agent: as the host says, or else as it last saved. */
export function lastHeard({ machine }: Installation): Effect.Effect<Heard> {
  const saved = attempt(() => readStored(dataPath(machine, 'last-heard.json'), LastHeard));
  return heardByHost(machine).pipe(
    Effect.flatMap((heard): Setup<Heard | undefined> => (heard ? Effect.succeed(heard) : saved)),
    Effect.orElseSucceed(() => undefined),
    Effect.map((heard) => heard ?? { lastEventAt: {} }),
  );
}

/** Drops a remedy that says to run `openpets configure`, since a card has buttons for that. */
function withoutTerminalAdvice({ remedy, ...finding }: Finding): Finding {
  return remedy?.includes('openpets configure') ? finding : { ...finding, remedy };
}

export function toCard(examined: Examined, lastEventAt: number | undefined): IntegrationCard {
  const { id, name, summary, supportsPet, program } = examined.integration;
  const { agentFound, agentVersion, status, reason, action, findings, mode, entry } = examined;
  return {
    id,
    name,
    summary,
    supportsPet,
    modes: modesOnOffer(examined.integration),
    agentFound,
    agentVersion,
    status,
    reason,
    action,
    removable: examined.removable ?? action === 'remove',
    profile: profileName(examined),
    findings: findings.map(withoutTerminalAdvice),
    mode,
    entry,
    lastEventAt,
    petId: examined.pet,
    program: program && {
      name: program.name,
      path: examined.programPath,
      override: examined.programs[program.name],
    },
  };
}

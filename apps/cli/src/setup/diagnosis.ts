import { type ClientError, createClient } from '@open-pets/client';
import { settingsFile } from '@open-pets/host/settings-file';
import type { Context, Finding, Scope, Setup, SetupStatus } from '@open-pets/integration-sdk';
import {
  type Examined,
  type Heard,
  type Roster,
  examineAll,
  examineStore,
  lastHeard,
} from '@open-pets/integration-sdk/manage';
import {
  type AppStatus,
  type CommandMode,
  type Routes,
  VERSION,
  durationWords,
} from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { linkFindings } from '../link/findings.ts';
import { installation } from './session.ts';

const HOST_TIMEOUT_MS = 2000;

export interface AgentRow {
  id: string;
  name: string;
  scope: Scope;
  flags: Context['flags'];
  profile?: Context['profile'];
  status: SetupStatus;
  reason?: string;
  agentFound: boolean;
  agentVersion?: string;
  pet?: string;
  mode?: CommandMode;
  lastEventAt?: number;
  findings: Finding[];
}

export interface Diagnosis {
  app: { running: boolean; version: string; findings: Finding[] };
  integrations: AgentRow[];
}

function hostFinding({ appVersion, relay }: Partial<AppStatus>): Finding {
  if (relay) return { level: 'ok', message: "A link's relay answers in place of a host." };
  if (appVersion === VERSION || !appVersion) return { level: 'ok', message: 'The host answers.' };
  const message = `The host that answers is version ${appVersion}.`;
  return { level: 'warning', message, remedy: 'Stop it, then run: openpets start' };
}

/** Who answers on the socket and what this machine is linked to, or why nobody does. */
export async function askHost(): Promise<{ running: boolean; findings: Finding[] }> {
  const client = createClient({ localOnly: true, timeoutMs: HOST_TIMEOUT_MS });
  try {
    const status = (await client.call('status', {})) as Partial<AppStatus>;
    return {
      running: true,
      findings: [hostFinding(status), ...(await linkFindings(client, status))],
    };
  } catch (error) {
    const { code, message } = error as ClientError;
    // A host that holds its socket and does not answer is running, as `start` would find.
    const running = code !== 'unavailable';
    return { running, findings: [{ level: running ? 'warning' : 'info', message }] };
  }
}

const settingsFindings = Effect.map(
  settingsFile(installation.machine).read,
  ({ problem }): Finding[] =>
    problem
      ? [{ level: problem.isUnreadable ? 'error' : 'warning', message: problem.message }]
      : [],
);

function lastEventFinding({ integration, status }: Examined, at: number | undefined): Finding[] {
  if (at !== undefined && status !== 'missing') {
    return [{ level: 'info', message: `Last event: ${durationWords(Date.now() - at)} ago.` }];
  }
  if (status !== 'installed' || integration.runtime.through === 'mcp') return [];
  const remedy = `With OpenPets running, give ${integration.name} a prompt.`;
  return [{ level: 'info', message: 'Last event: None yet.', remedy }];
}

/** How the agent's live sessions are heard of. Nothing is known of them while no host runs. */
function routeFinding({ integration, status }: Examined, routes: Routes | undefined): Finding[] {
  const { through } = integration.runtime;
  if (!['installed', 'needs-update'].includes(status) || through === 'mcp') return [];
  const say = (route: string): Finding[] => [{ level: 'info', message: `Route: ${route}` }];
  if (through !== 'follower') return say(through === 'plugin' ? 'A plugin.' : 'Hooks alone.');
  if (!routes) return say('A follower for each session, or else hooks alone. No session is live.');
  if (routes.hooks === 0) return say('A follower for each live session.');

  const share = `${routes.hooks} of ${routes.hooks + routes.reporter} live sessions`;
  const remedy =
    'A follower starts with the next prompt. If none does, this version of the agent keeps its session files in a form that OpenPets does not know.';
  return [{ level: 'info', message: `Route: Hooks alone for ${share}, which tell less.`, remedy }];
}

function rowOf(examined: Examined, heard: Heard): AgentRow {
  const { id, name } = examined.integration;
  const { scope, flags, profile, status, reason, agentFound, agentVersion, pet, mode } = examined;
  const lastEventAt = heard.lastEventAt[id];
  const findings = [
    ...examined.findings,
    ...routeFinding(examined, heard.routes?.[id]),
    ...lastEventFinding(examined, lastEventAt),
  ];
  return {
    id,
    name,
    scope,
    flags,
    profile,
    status,
    reason,
    agentFound,
    agentVersion,
    pet,
    mode,
    lastEventAt,
    findings,
  };
}

export function diagnose(
  roster: Roster,
  { cwd, deep = false }: { cwd?: string; deep?: boolean },
): Setup<Diagnosis> {
  const checks = {
    host: Effect.promise(askHost),
    heard: lastHeard(installation),
    settings: settingsFindings,
    store: examineStore(installation),
    agents: examineAll(installation, roster.integrations, { cwd, deep }),
  };
  return Effect.map(
    Effect.all(checks, { concurrency: 'unbounded' }),
    ({ host, heard, settings, store, agents }) => ({
      app: {
        running: host.running,
        version: VERSION,
        findings: [...host.findings, ...settings, ...store],
      },
      integrations: agents.map((agent) => rowOf(agent, heard)),
    }),
  );
}

export function isBroken({ app, integrations }: Diagnosis): boolean {
  return [app, ...integrations].some(({ findings }) =>
    findings.some(({ level }) => level === 'error'),
  );
}

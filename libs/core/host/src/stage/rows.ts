// The rows of the list: one for each session, and one for each lease in use that belongs to none.
import { cleanLabel } from '@open-pets/agent-events';
import {
  type RowStatus,
  type Session,
  byUrgency,
  isListed,
  rowStatusOf,
} from '@open-pets/agent-events/sessions';
import { type SessionRow, placeWords } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type HeldLease, Leases } from '../leases/service.ts';
import { Integrations } from '../roster.ts';
import { Sessions } from '../sessions/service.ts';
import { SettingsStore } from '../settings.ts';
import { Whereabouts } from '../whereabouts.ts';
import { type Labelled, Labels } from './labels.ts';

/** What to call agents that have no integration to name them. */
const OTHER_NAMES = new Map([
  ['mcp', 'MCP client'],
  ['remote', 'Remote'],
  ['run', 'Command'],
]);

const RESTING = { state: 'idle', activity: null, need: null, detail: null, context: null } as const;

type Subject = Pick<Session, 'id' | 'agent'> & Partial<Session>;

export const leaseRowId = ({ agent, serial }: HeldLease): string =>
  `${agent?.id ?? 'mcp'}:mcp-${serial}`;

/** What a lease's row has in common with a session's. */
export function leaseSubject(lease: HeldLease): Subject {
  const { agent, renamedTo, alertsMuted } = lease;
  const project = agent?.project && cleanLabel(agent.project);
  return { id: leaseRowId(lease), agent: agent?.id ?? 'mcp', project, renamedTo, alertsMuted };
}

const marksOf = ({ machine, branch, terminal }: Subject): Labelled['marks'] => [
  machine,
  branch,
  terminal && placeWords(terminal),
];

export interface Places {
  /** By session id or lease id. */
  petOf(key: string): string;
  hasSession(leaseId: string): boolean;
}

export const makeRows = Effect.fnUntraced(function* (places: Places) {
  const integrations = yield* Integrations;
  const sessions = yield* Sessions;
  const leases = yield* Leases;
  const settings = yield* SettingsStore;
  const whereabouts = yield* Whereabouts;

  const labels = new Labels();
  /** Stand in while project names are hidden, and hold only an agent's name and a number. */
  const plainLabels = new Labels();
  for (const session of sessions.all.values()) {
    if (session.label && isListed(session))
      labels.restore(session.id, session.label, marksOf(session));
  }

  const agentNameOf = (agent: string): string =>
    integrations.find(agent)?.name ?? OTHER_NAMES.get(agent) ?? agent;

  function labelOf(subject: Subject) {
    const name = subject.renamedTo || subject.name || subject.project || agentNameOf(subject.agent);
    return labels.of(subject.id, name, () => marksOf(subject));
  }

  function row(seatKey: string, subject: Subject, status: RowStatus): SessionRow {
    const { id, agent } = subject;
    const agentName = agentNameOf(agent);
    const isHidden = settings.current().hideProjectNames;
    // Spelled out, because a spread here was half the cost of drawing a long list.
    return {
      id,
      agent,
      agentName,
      project: (!isHidden && subject.project) || null,
      label: (isHidden ? plainLabels.of(id, agentName, () => []) : labelOf(subject)).text,
      machine: subject.machine ?? null,
      canJump: whereabouts.canJump(id),
      muted: subject.alertsMuted ?? false,
      petId: places.petOf(seatKey),
      state: status.state,
      activity: status.activity,
      need: status.need,
      detail: status.detail,
      context: status.context,
      since: status.since,
    };
  }

  const rowOf = (session: Session): SessionRow => row(session.id, session, rowStatusOf(session));

  function leaseRows(lease: HeldLease): SessionRow[] {
    const { id, agent, usedSince } = lease;
    if (!agent || usedSince === undefined || places.hasSession(id)) return [];
    return [row(id, leaseSubject(lease), { ...RESTING, since: usedSince })];
  }

  /** A dismissed row keeps its label, since it may come back. */
  function freeLabels(): void {
    const inUse = [...leases.all.values()].filter(({ id }) => !places.hasSession(id));
    const leaseIds = new Set(inUse.map(leaseRowId));
    const isPresent = (id: string): boolean => {
      const session = sessions.all.get(id);
      return session ? session.ended === undefined || isListed(session) : leaseIds.has(id);
    };
    labels.keepOnly(isPresent);
    plainLabels.keepOnly(isPresent);
  }

  function rows(): SessionRow[] {
    freeLabels();
    const ofSessions = [...sessions.all.values()].filter(isListed).map(rowOf);
    return [...ofSessions, ...[...leases.all.values()].flatMap(leaseRows)].sort(byUrgency);
  }

  /** Logs each new label with its session, so that a restart keeps it. It runs right after `rows`. */
  const rememberLabels = Effect.gen(function* () {
    for (const session of [...sessions.all.values()].filter(isListed)) {
      const { name, text } = labelOf(session);
      if (text === session.label?.text && name === session.label.name) continue;
      yield* sessions.act(session.id, { type: 'labelled', label: { name, text } });
    }
  });

  return { rows, rowOf, rememberLabels };
});

import * as Schema from 'effect/Schema';
import type { Lease, LeaseId } from '../leases.ts';
import { SPEECH_CATEGORIES } from '../reactions.ts';
import {
  ACTIVITIES,
  DETAILS,
  MAX_NAME_LENGTH,
  NEEDS,
  type Routes,
  type SessionEvent,
  type SessionRow,
} from '../sessions.ts';
import { AgentId, LeaseIdText, Pid, ReactionName, matching, shortText } from './fields.ts';
import { method, methodWith } from './method.ts';
import { Terminal } from './terminals.ts';

const { optional } = Schema;

const Id = matching(/^[\w.:-]{1,120}$/);
const Ids = optional(Schema.Array(Id).check(Schema.isMaxLength(256)));
const Activity = Schema.Literals(ACTIVITIES);
const Need = Schema.Literals(NEEDS);

const origin = {
  agent: AgentId,
  session: Id,
  project: optional(shortText(255)),
  branch: optional(shortText(255)),
  name: optional(shortText(255)),
  headless: optional(Schema.Boolean),
  keepsOutcome: optional(Schema.Boolean),
  pid: optional(Pid),
  pidSpace: optional(Id),
  terminal: optional(Terminal),
  pet: optional(shortText(128)),
  silentRefusal: optional(Schema.Boolean),
  silentAnswer: optional(Schema.Boolean),
  mute: optional(Schema.Array(ReactionName).check(Schema.isMaxLength(32))),
  speech: optional(Schema.Literals(SPEECH_CATEGORIES)),
};

const extras = {
  detail: optional(Schema.Literals(DETAILS)),
  context: optional(Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: 100 }))),
};

const step = {
  at: Schema.Finite,
  turn: optional(Id),
  actor: optional(Id),
  probe: optional(shortText(120)),
  ...extras,
};

const Status = Schema.Struct({
  state: Schema.Literals(['waiting', 'failed', 'done', 'busy', 'idle']),
  activity: optional(Activity),
  reaction: optional(ReactionName),
  need: optional(Need),
  asker: optional(Id),
  ...extras,
  raisedAt: optional(Schema.Finite),
  mayResume: optional(Schema.Boolean),
});

/** One literal for each kind lets the union go straight to its member, and try no other. */
const change = <const Kind extends string, Fields extends Schema.Struct.Fields>(
  kind: Kind,
  fields: Fields,
) => Schema.Struct({ kind: Schema.Literal(kind), ...origin, ...step, ...fields });

const forTool = { call: optional(Id), tool: optional(Id) };

export const SessionEventSchema: Schema.Codec<SessionEvent & { probe?: string }, unknown> =
  Schema.Union([
    change('start', {}),
    change('prompt', {}),
    change('progress', { activity: optional(Activity) }),
    change('tool-start', {
      ...forTool,
      batch: optional(Id),
      activity: Activity,
      reaction: optional(ReactionName),
    }),
    change('tool-end', { calls: Ids }),
    change('wait', {
      ...forTool,
      need: Need,
      wait: optional(Id),
      reminder: optional(Schema.Boolean),
    }),
    change('resume', { wait: optional(Id) }),
    change('subagent-start', {}),
    change('subagent-stop', {}),
    change('done', { background: Ids }),
    change('interrupted', { background: Ids, unlessEnded: optional(Schema.Boolean) }),
    change('failed', { provisional: optional(Schema.Boolean) }),
    change('end', {}),
  ]);

export const SessionReportSchema = Schema.Struct({
  ...origin,
  reporter: Schema.Struct({ id: Id, since: Schema.Finite, serial: Schema.Int }),
  status: Status,
  isOver: optional(Schema.Boolean),
});

const oneRow = { id: shortText(255) };
const oneLease = { leaseId: LeaseIdText };

export const SESSION_METHODS = {
  'session.event': methodWith(
    'Reports one [change](#sessions). A `probe` is checked and counted, but never shown',
    SessionEventSchema,
  ),
  'session.report': method(
    "Gives a session's [whole state](#reporters)",
    SessionReportSchema.fields,
  ).returns<{ watchesProcess: boolean }>(),
  'session.hold': method("Is a reporter's lease. It is answered only when the agent has died", {
    reporter: Id,
  }),
  'sessions.list': method('Lists the rows').returns<{ sessions: SessionRow[] }>(),
  'sessions.seen': method('Clears a done or failed mark', oneRow),
  'sessions.dismiss': method(
    'Takes a row off the list until its agent is heard from again',
    oneRow,
  ),
  'sessions.restore': method('Puts a dismissed row back on the list', oneRow),
  'sessions.rename': method("Names a row. An empty name gives it back its project's", {
    ...oneRow,
    name: shortText(MAX_NAME_LENGTH),
  }).returns<{ label: string }>(),
  'sessions.mute': method("Turns one row's alerts off, or on again", {
    ...oneRow,
    muted: Schema.Boolean,
  }),
  'sessions.heard': method(
    "Gives the time of each agent's last real event, the routes of its sessions, and the latest probes",
  ).returns<{
    lastEventAt: Record<string, number>;
    routes: Record<string, Routes>;
    probes: string[];
  }>(),
  'lease.acquire': method('Takes a pet', {
    requestedPetId: optional(matching(/^[^/\\\p{Cc}]{0,128}$/u)),
    clientPid: optional(Pid),
    pidSpace: optional(Id),
    sessionNonce: optional(shortText(200)),
    agent: optional(
      Schema.Struct({ id: AgentId, pid: optional(Pid), project: optional(shortText(255)) }),
    ),
  }).returns<Lease>(),
  'lease.heartbeat': method('Keeps a lease for 15 more seconds', oneLease).returns<{
    leaseId: LeaseId;
    expiresAt: number;
  }>(),
  'lease.release': method('Gives a lease back', oneLease).returns<{ released: boolean }>(),
};

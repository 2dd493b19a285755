import * as Schema from 'effect/Schema';
import type { Lease, LeaseId } from '../leases.ts';
import { REACTIONS, SPEECH_CATEGORIES } from '../reactions.ts';
import { ACTIVITIES, NEEDS, type SessionEvent, type SessionRow } from '../sessions.ts';
import { AgentId, LeaseIdText, Pid, matching, shortText } from './fields.ts';
import { method, methodWith } from './method.ts';

const { optional } = Schema;

const Id = matching(/^[\w.:-]{1,120}$/);
const Ids = optional(Schema.Array(Id).check(Schema.isMaxLength(256)));
const Activity = Schema.Literals(ACTIVITIES);
const Reaction = Schema.Literals(REACTIONS);

/** These ids become arguments of other programs, so their shapes are strict. */
const Terminal = Schema.Struct({
  tmux: optional(
    Schema.Struct({
      pane: matching(/^%\d{1,9}$/),
      serverPid: Pid,
      socketName: matching(/^\w[\w.-]{0,63}$/),
    }),
  ),
  windowId: optional(Schema.Int.check(Schema.isGreaterThan(0))),
});

const origin = {
  agent: AgentId,
  session: Id,
  at: Schema.Finite,
  turn: optional(Id),
  actor: optional(Id),
  project: optional(shortText(255)),
  pid: optional(Pid),
  terminal: optional(Terminal),
  pet: optional(shortText(128)),
  silentRefusal: optional(Schema.Boolean),
  mute: optional(Schema.Array(Reaction).check(Schema.isMaxLength(32))),
  speech: optional(Schema.Literals(SPEECH_CATEGORIES)),
  probe: optional(shortText(120)),
};

/** One literal for each kind lets the union go straight to its member, and try no other. */
const change = <const Kind extends string, Fields extends Schema.Struct.Fields>(
  kind: Kind,
  fields: Fields,
) => Schema.Struct({ kind: Schema.Literal(kind), ...origin, ...fields });

const forTool = { call: optional(Id), tool: optional(Id) };

export const SessionEventSchema: Schema.Codec<SessionEvent & { probe?: string }, unknown> =
  Schema.Union([
    change('start', {}),
    change('prompt', {}),
    change('progress', { activity: optional(Activity) }),
    change('tool-start', { ...forTool, activity: Activity, reaction: optional(Reaction) }),
    change('tool-end', { calls: Ids }),
    change('wait', { ...forTool, need: Schema.Literals(NEEDS), wait: optional(Id) }),
    change('resume', { wait: optional(Id) }),
    change('subagent-start', {}),
    change('subagent-stop', {}),
    change('done', { background: Ids }),
    change('interrupted', { background: Ids }),
    change('failed', { provisional: optional(Schema.Boolean) }),
    change('end', {}),
  ]);

const oneRow = { id: shortText(200) };
const oneLease = { leaseId: LeaseIdText };

export const SESSION_METHODS = {
  'session.event': methodWith(
    'Reports one [change](#sessions). A `probe` is checked and counted, but never shown',
    SessionEventSchema,
  ),
  'sessions.list': method('Lists the rows').returns<{ sessions: SessionRow[] }>(),
  'sessions.seen': method('Clears a done or failed mark', oneRow),
  'sessions.dismiss': method(
    'Takes a row off the list until its agent is heard from again',
    oneRow,
  ),
  'sessions.heard': method(
    "Gives the time of each agent's last real event, and the latest probes",
  ).returns<{ lastEventAt: Record<string, number>; probes: string[] }>(),
  'lease.acquire': method('Takes a pet', {
    requestedPetId: optional(matching(/^[^/\\\p{Cc}]{0,128}$/u)),
    clientPid: optional(Pid),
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

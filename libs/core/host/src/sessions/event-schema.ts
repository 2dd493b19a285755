import { ACTIVITIES, NEEDS, REACTIONS, SPEECH_CATEGORIES } from '@open-pets/protocol';
import * as Schema from 'effect/Schema';
import { AgentId, Pid, matching, shortText } from '../schemas.ts';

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

export const SessionEventSchema = Schema.Union([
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

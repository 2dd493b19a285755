// What the two ends of a link say to each other, one line of JSON at a time. The near end is the
// host that shows the pet, and the far end is the machine whose sessions it shows.
import { randomUUID } from 'node:crypto';
import { SessionReportSchema, matching, shortText } from '@open-pets/protocol/table';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';

const { Boolean, Finite, Int, Literal, Struct, Unknown, optional } = Schema;

export const LINK_PROTOCOL = 'openpets-link';
/** Rises only for a change that an older end cannot pass over, as it does new fields and types. */
export const LINK_VERSION = 1;

/** Tells a host that a link has led back to itself. */
export const THIS_PROCESS = randomUUID();

export const MAX_LINE_BYTES = 8_192;
export const MAX_ROWS = 100;
export const LINE_RATE = { lines: 5_000, perMs: 10_000 };
export const PING_EVERY_MS = 10_000;

/** A row's id on its own machine: `agent:session`. */
export const RowKey = matching(/^[a-z0-9][a-z0-9._-]{0,63}:[\w.:-]{1,150}$/);

const { project, branch, name, headless, pet, mute, speech, status } = SessionReportSchema.fields;

/** It has no field for a pid or a terminal. Its times are on the far clock. */
const Row = Struct({
  key: RowKey,
  project,
  branch,
  name,
  headless,
  pet,
  mute,
  status,
  began: Finite,
  since: Finite,
  isStale: optional(Boolean),
  /** Its agent has gone, and left an outcome that is still unseen. */
  isOver: optional(Boolean),
  /** Whether `select` has a pane to go to. A relay that does not say is asked all the same. */
  canJump: optional(Boolean),
});

export const Hello = Struct({
  type: Literal('hello'),
  protocol: Literal(LINK_PROTOCOL),
  version: Int,
  appVersion: matching(/^[\w.+-]{1,40}$/),
  process: optional(shortText(64)),
});

const Call = Struct({ type: Literal('call'), id: Int, method: shortText(64), params: Unknown });
const Reply = Struct({
  type: Literal('reply'),
  id: Int,
  result: optional(Unknown),
  error: optional(Struct({ code: shortText(64), message: shortText(1024) })),
});

const FromFar = Schema.Union([
  Hello,
  Struct({ type: Literal('row'), row: Row, now: Finite, speech }),
  Struct({ type: Literal('gone'), key: RowKey }),
  /** Ends the rows that follow a hello. Any row that was not among them has gone. */
  Struct({ type: Literal('listed') }),
  Struct({ type: Literal('pong') }),
  Call,
  Reply,
]);

const FromNear = Schema.Union([
  Struct({ type: Literal('welcome'), name: shortText(255), computer: shortText(255) }),
  Struct({ type: Literal('seen'), key: RowKey, raisedAt: Finite }),
  Struct({ type: Literal('ping') }),
  Call,
  Reply,
]);

export type Row = typeof Row.Type;
export type Hello = typeof Hello.Type;
export type Call = typeof Call.Type;
export type Reply = typeof Reply.Type;
export type FromFar = typeof FromFar.Type;
export type FromNear = typeof FromNear.Type;

const decodeJson = Schema.decodeUnknownOption(Schema.fromJsonString(Unknown));
const hasType = Schema.is(Struct({ type: Schema.String }));

/**
 * A message of a type that is `unknown` may be a later version's, and is passed over. The `heartbeat`
 * is all that a link at rest carries, so its line is recognised without the cost of decoding it.
 */
function reader<Message>(
  schema: Schema.Codec<Message, unknown>,
  types: readonly string[],
  heartbeat: Message,
): (line: string) => Message | 'unknown' | 'invalid' {
  const decode = Schema.decodeUnknownOption(schema);
  const heartbeatLine = JSON.stringify(heartbeat);
  return (line) => {
    if (line === heartbeatLine) return heartbeat;
    const json = Option.getOrUndefined(decodeJson(line));
    if (!hasType(json)) return 'invalid';
    if (!types.includes(json.type)) return 'unknown';
    return Option.getOrUndefined(decode(json)) ?? 'invalid';
  };
}

const typesOf = ({ members }: typeof FromFar | typeof FromNear): string[] =>
  members.map(({ fields }) => fields.type.literal);

export const readFromFar = reader<FromFar>(FromFar, typesOf(FromFar), { type: 'pong' });
export const readFromNear = reader<FromNear>(FromNear, typesOf(FromNear), { type: 'ping' });

export const lineOf = (message: FromFar | FromNear): string => `${JSON.stringify(message)}\n`;

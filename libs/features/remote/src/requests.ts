import {
  ReactionName,
  SessionEventSchema,
  SessionReportSchema,
  matching,
} from '@open-pets/protocol/table';
import {
  REMOTE_CLIENT_ID_PATTERN,
  REMOTE_PROTOCOL,
  REMOTE_TOKEN_PATTERN,
  REMOTE_VERSION,
  type RemoteErrorCode,
} from '@open-pets/protocol';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';

const { Literal, Struct, Unknown, optionalKey } = Schema;
const NO_OTHER_KEYS = { onExcessProperty: 'error' } as const;

const RequestId = Schema.String.check(Schema.isBetweenLength(1, 120));

const decodeJson = Schema.decodeUnknownOption(Schema.fromJsonString(Unknown));
const hasId = Schema.is(Struct({ id: RequestId }));
const isOurVersion = Schema.is(
  Struct({ protocol: Literal(REMOTE_PROTOCOL), version: Literal(REMOTE_VERSION) }),
);

const decodeEnvelope = Schema.decodeUnknownOption(
  Struct({
    id: RequestId,
    protocol: Unknown,
    version: Unknown,
    clientId: optionalKey(matching(REMOTE_CLIENT_ID_PATTERN)),
    token: matching(REMOTE_TOKEN_PATTERN),
    method: Schema.String,
    params: optionalKey(Unknown),
  }),
  NO_OTHER_KEYS,
);

/** With `SessionCall`, all that a remote client can ask for. */
const PetCall = Schema.Union([
  Struct({ method: Literal('status'), params: Schema.Record(Schema.String, Schema.Never) }),
  Struct({ method: Literal('pet.react'), params: Struct({ reaction: ReactionName }) }),
  Struct({
    method: Literal('pet.say'),
    params: Struct({ message: Schema.String, reaction: optionalKey(ReactionName) }),
  }),
]);
const decodePetCall = Schema.decodeUnknownOption(PetCall, NO_OTHER_KEYS);

/** Unlike the others, it passes over keys that it does not know, which a later version may send. */
const SessionUpdate = Schema.Union([
  Struct({ event: SessionEventSchema, ageMs: optionalKey(Schema.Finite) }),
  Struct({ report: SessionReportSchema }),
]);
const SessionCall = Struct({ method: Literal('session.update'), params: SessionUpdate });
const decodeSessionCall = Schema.decodeUnknownOption(SessionCall);

const isMethod = Schema.is(
  Schema.Union([...PetCall.members, SessionCall].map(({ fields }) => fields.method)),
);

export type SessionUpdate = typeof SessionUpdate.Type;
export type Call = typeof PetCall.Type | typeof SessionCall.Type;

export interface Credentials {
  clientId?: string;
  token: string;
}

/** A request as far as it could be read. Whatever is wrong with it, its id is kept for the reply. */
export type Request = { id: string | null; credentials?: Credentials } & (
  { call: Call; fault?: undefined } | { call?: undefined; fault: RemoteErrorCode }
);

export function parseRequest(line: string): Request {
  const json = Option.getOrUndefined(decodeJson(line));
  if (!hasId(json)) return { id: null, fault: 'invalid_request' };
  const { id } = json;
  const envelope = Option.getOrUndefined(decodeEnvelope(json));
  if (!isOurVersion(json)) return { id, fault: 'invalid_version' };
  if (!envelope) return { id, fault: 'invalid_request' };

  const { clientId, token, method, params } = envelope;
  const credentials = { clientId, token };
  if (!isMethod(method)) return { id, credentials, fault: 'unknown_method' };
  const decode = method === 'session.update' ? decodeSessionCall : decodePetCall;
  const call = Option.getOrUndefined<Call>(decode({ method, params: params ?? {} }));
  return call ? { id, credentials, call } : { id, credentials, fault: 'invalid_params' };
}

import { ReactionName, matching } from '@open-pets/protocol/table';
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

/** All that a remote client can ask for. */
const Call = Schema.Union([
  Struct({ method: Literal('status'), params: Schema.Record(Schema.String, Schema.Never) }),
  Struct({ method: Literal('pet.react'), params: Struct({ reaction: ReactionName }) }),
  Struct({
    method: Literal('pet.say'),
    params: Struct({ message: Schema.String, reaction: optionalKey(ReactionName) }),
  }),
]);
const decodeCall = Schema.decodeUnknownOption(Call, NO_OTHER_KEYS);
const isMethod = Schema.is(Schema.Union(Call.members.map(({ fields }) => fields.method)));

export type Call = typeof Call.Type;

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
  const call = Option.getOrUndefined(decodeCall({ method, params: params ?? {} }));
  return call ? { id, credentials, call } : { id, credentials, fault: 'invalid_params' };
}

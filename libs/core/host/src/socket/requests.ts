import { MAX_REQUEST_BYTES, PROTOCOL_VERSION, type Reply } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { type Router, failure } from '../router.ts';
import { isSecret } from '../secrets.ts';
import type { Received } from './line-server.ts';

const decodeEnvelope = Schema.decodeUnknownOption(
  Schema.fromJsonString(
    Schema.Struct({
      id: Schema.String.check(Schema.isBetweenLength(1, 120)),
      version: Schema.optional(Schema.Unknown),
      token: Schema.optional(Schema.Unknown),
      method: Schema.optional(Schema.Unknown),
      params: Schema.optional(Schema.Unknown),
    }),
  ),
);

const FAULTS = {
  oversized: `A request is at most ${MAX_REQUEST_BYTES} bytes.`,
  incomplete: 'A request is one line of JSON, sent without a pause and ended by a newline.',
};

/** Protocol version 1: checks the envelope, then lets the router answer. */
export function replyTo(
  received: Received,
  token: string,
  router: Router['Service'],
): Effect.Effect<Reply> {
  const invalid = (message: string) =>
    Effect.succeed(failure(null, { code: 'invalid_request', message }));
  if ('fault' in received) return invalid(FAULTS[received.fault]);

  const request = Option.getOrUndefined(decodeEnvelope(received.line));
  if (!request) return invalid('A request is a JSON object with an id, version, token and method.');

  const { id, method } = request;
  if (request.version !== PROTOCOL_VERSION) {
    const message = `This host speaks protocol version ${PROTOCOL_VERSION}.`;
    return Effect.succeed(failure(id, { code: 'invalid_version', message }));
  }
  if (!isSecret(request.token, token)) {
    const message = 'The token is wrong. Read the discovery file again.';
    return Effect.succeed(failure(id, { code: 'invalid_token', message }));
  }
  return router.dispatch(id, typeof method === 'string' ? method : '', request.params);
}

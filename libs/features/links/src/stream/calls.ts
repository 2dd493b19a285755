// Requests that one end of a link makes of the other.
import { HostError, invalidParams, limitReached, requestFailed } from '@open-pets/host';
import type { HostErrorCode } from '@open-pets/protocol';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type { Call, Reply } from './messages.ts';

export type Answerer = (params: unknown) => Effect.Effect<unknown, HostError>;

export const MAX_CALLS_A_MINUTE = 300;

export const tooManyCalls = limitReached(
  `A linked machine may use the pet ${MAX_CALLS_A_MINUTE} times a minute.`,
);

export const noAnswer = requestFailed(
  'The link is down: the computer with the pet does not answer.',
);

export interface Calls {
  make(method: string, params: object, timeoutMs: number): Effect.Effect<unknown, HostError>;
  settle(reply: Reply): void;
}

export function makeCalls(send: (call: Call) => void): Calls {
  const pending = new Map<number, Deferred.Deferred<unknown, HostError>>();
  let lastId = 0;

  return {
    make: Effect.fnUntraced(function* (method, params, timeoutMs) {
      const id = ++lastId;
      const answer = yield* Deferred.make<unknown, HostError>();
      pending.set(id, answer);
      send({ type: 'call', id, method, params });
      return yield* Deferred.await(answer).pipe(
        Effect.timeoutOrElse({ duration: timeoutMs, orElse: () => Effect.fail(noAnswer) }),
        Effect.ensuring(Effect.sync(() => pending.delete(id))),
      );
    }),
    settle({ id, result, error }) {
      const answer = pending.get(id);
      const refusal = error && new HostError({ ...error, code: error.code as HostErrorCode });
      if (answer)
        Deferred.doneUnsafe(answer, refusal ? Effect.fail(refusal) : Effect.succeed(result));
    },
  };
}

/** Answers a method whose params fit `schema`. */
export function answerer<Params>(
  schema: Schema.Codec<Params, unknown>,
  answer: (params: Params) => Effect.Effect<unknown, HostError>,
): Answerer {
  const decode = Schema.decodeUnknownEffect(schema);
  const invalid = invalidParams('The params do not fit.');
  return (params) =>
    Effect.flatMap(
      Effect.mapError(decode(params), () => invalid),
      answer,
    );
}

const unknownMethod = new HostError({
  code: 'unknown_method',
  message: 'The other end of the link has no such method.',
});

export function replyOf(
  id: number,
  outcome: Effect.Effect<unknown, HostError>,
): Effect.Effect<Reply> {
  return Effect.match(outcome, {
    onSuccess: (result): Reply => ({ type: 'reply', id, result }),
    onFailure: ({ code, message }): Reply => ({ type: 'reply', id, error: { code, message } }),
  });
}

export function answerWith(
  methods: ReadonlyMap<string, Answerer>,
  { method, params }: Call,
): Effect.Effect<unknown, HostError> {
  return methods.get(method)?.(params) ?? Effect.fail(unknownMethod);
}

import type { ConfigError } from '@open-pets/config';
import * as Cause from 'effect/Cause';
import * as Data from 'effect/Data';
import * as Effect from 'effect/Effect';

interface Explained {
  message: string;
  remedy: string;
  /** What the Control Center says instead, where the remedy is a flag of the command line. */
  pageRemedy?: string;
}

/** Setup cannot go on. `message` says why, and `remedy` what the user can do. */
export class SetupError extends Data.TaggedError('SetupError')<Explained> {}

/** The request itself is wrong: an unknown agent, or a flag that the agent does not take. */
export class RequestError extends Data.TaggedError('RequestError')<Explained> {}

export type SetupFailure = SetupError | RequestError | ConfigError;

export type Setup<Value> = Effect.Effect<Value, SetupFailure>;

/**
 * Whatever was thrown, as a failure with a remedy. Ours are known by their fields and not by their
 * class, because an added integration may bring a copy of the SDK with it.
 */
function toFailure(error: unknown): SetupFailure {
  const {
    _tag,
    message = String(error),
    remedy,
    syscall,
  } = Object(error) as Record<string, string>;
  if (_tag && remedy) return error as SetupFailure;
  const guess = syscall
    ? 'Check that the file can be read and written and that the disk has room, then try again.'
    : 'Please report this to the author of the integration.';
  return new SetupError({ message, remedy: remedy ?? guess });
}

/** Runs synchronous work that may throw. */
export function attempt<Value>(work: () => Value): Setup<Value> {
  return Effect.try({ try: work, catch: toFailure });
}

/** Turns a bug in one integration into an ordinary failure, so that the others carry on. */
export function contained<Value>(work: () => Setup<Value>): Setup<Value> {
  return Effect.suspend(work).pipe(
    Effect.catchCause((cause) => Effect.fail(toFailure(Cause.squash(cause)))),
  );
}

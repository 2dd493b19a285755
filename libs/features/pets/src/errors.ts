import * as Data from 'effect/Data';
import * as Effect from 'effect/Effect';
import { oneLine } from './text.ts';

const MAX_MESSAGE = 1000;

/** Its message is for the user: it names what was refused, and says what to do. */
export class PetError extends Data.TaggedError('PetError')<{ message: string }> {
  /** A message may quote names from a downloaded pack, so it is cut to one printable line. */
  constructor(message: string) {
    super({ message: oneLine(message, MAX_MESSAGE) });
  }
}

export function refuse(message: string): never {
  throw new PetError(message);
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Runs work on files that others made, where anything may go wrong. `doing` leads the message. */
export function attempt<Value>(
  doing: string,
  work: () => Promise<Value>,
): Effect.Effect<Value, PetError> {
  return Effect.tryPromise({
    try: work,
    catch: (error) => new PetError(`Could not ${doing}: ${messageOf(error)}`),
  });
}

import { type Refusable, requestFailed } from '@open-pets/host';
import * as Effect from 'effect/Effect';

/** Runs code that may throw, and refuses the call with its message if it does. */
export const attempt = <Value>(work: () => Value): Refusable<Value> =>
  Effect.try({ try: work, catch: (cause) => requestFailed((cause as Error).message) });

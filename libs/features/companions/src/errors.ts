import { HostError } from '@open-pets/host';
import * as Effect from 'effect/Effect';

export type Refusable<Value> = Effect.Effect<Value, HostError>;

export const refusal = (message: string): HostError =>
  new HostError({ code: 'request_failed', message });

/** Runs code that may throw, and refuses the call with its message if it does. */
export const attempt = <Value>(work: () => Value): Refusable<Value> =>
  Effect.try({ try: work, catch: (cause) => refusal((cause as Error).message) });

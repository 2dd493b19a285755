import { createClient } from '@open-pets/client';
import type { ResultOf } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';

type Heard = ResultOf<'sessions.heard'>;

/** What the host has heard from agents, or `undefined` when it does not answer. */
export function heardByHost({ env }: Machine): Effect.Effect<Heard | undefined> {
  return Effect.tryPromise(() =>
    createClient({ env, localOnly: true, timeoutMs: 2000 }).call('sessions.heard', {}),
  ).pipe(Effect.orElseSucceed(() => undefined));
}

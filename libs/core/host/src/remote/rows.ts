import {
  ACTIVITIES,
  BUILT_IN_PET_ID,
  type Reaction,
  type SessionChange,
  stateOfReaction,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { Sessions } from '../sessions/service.ts';
import type { StoredClient } from './store.ts';

const AGENT = 'remote';

/** Each reaction replaces the one before, so each is a turn of its own. */
function changesFor(reaction: Reaction | undefined, isWaiting: boolean): SessionChange[] {
  const turn = { kind: 'prompt' } as const;
  switch (reaction && stateOfReaction(reaction)) {
    case 'busy': {
      if (reaction === 'thinking') return [turn];
      const activity = ACTIVITIES.find((name) => name === reaction) ?? 'working';
      return [turn, { kind: 'tool-start', activity, reaction }];
    }
    case 'waiting':
      return [...(isWaiting ? [] : [turn]), { kind: 'wait', need: 'approval' }];
    case 'done':
      return [turn, { kind: 'done' }];
    case 'failed':
      return [turn, { kind: 'failed' }];
    case 'idle':
      return [turn, { kind: 'interrupted' }];
    default:
      return [{ kind: 'start' }];
  }
}

/** A paired client is one session, under its name and on the default pet. */
export const makeRemoteRows = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const idOf = ({ clientId }: StoredClient): string => `${AGENT}:${clientId}`;

  const follow = Effect.fnUntraced(function* (client: StoredClient, reaction?: Reaction) {
    const now = yield* Clock.currentTimeMillis;
    const session = sessions.all.get(idOf(client));
    const isWaiting = session?.state === 'waiting' && session.ended === undefined;
    let at = Math.max(now, session?.latestAt ?? now);
    for (const change of changesFor(reaction, isWaiting)) {
      yield* sessions.record({
        ...change,
        agent: AGENT,
        session: client.clientId,
        project: client.name,
        // Asking for this one gives whichever pet is the default, and never a pet of the pool.
        pet: BUILT_IN_PET_ID,
        // A tunnel can close with a wait open, and nothing would tell us.
        silentRefusal: true,
        at: ++at,
      });
    }
  });

  /** Ends the rows of all other clients, which nothing can update any more. */
  const keepOnly = Effect.fnUntraced(function* (clients: readonly StoredClient[]) {
    const kept = new Set(clients.map(idOf));
    for (const { id, agent } of [...sessions.all.values()]) {
      if (agent === AGENT && !kept.has(id)) yield* sessions.act(id, { type: 'process-gone' });
    }
  });

  return { follow, keepOnly };
});

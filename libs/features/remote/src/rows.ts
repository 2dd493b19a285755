import { Sessions } from '@open-pets/host';
import { conversationOf } from '@open-pets/agent-events/sessions';
import {
  ACTIVITIES,
  BUILT_IN_PET_ID,
  type Need,
  type Reaction,
  type RelayNote,
  type SessionChange,
  stateOfReaction,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import type { StoredClient } from './store.ts';

const AGENT = 'remote';
/** Names the wait of a sender that follows sessions, and so knows when it is new and when over. */
const RELAYED = 'relayed';
/** Names a plain client's wait, so that the same reaction sent again is not a new request. */
const PLAIN = 'plain';

const TURN = { kind: 'prompt' } as const;

function waitFor(need: Need | undefined): SessionChange {
  return { kind: 'wait', need: need ?? 'approval', wait: need ? RELAYED : PLAIN };
}

/** Each reaction replaces the one before, so each is a turn of its own. */
function changesFor(reaction: Reaction | undefined, need?: Need): SessionChange[] {
  switch (reaction && stateOfReaction(reaction)) {
    case 'busy': {
      if (reaction === 'thinking') return [TURN];
      const activity = ACTIVITIES.find((name) => name === reaction) ?? 'working';
      return [TURN, { kind: 'tool-start', activity, reaction }];
    }
    case 'waiting':
      return [TURN, waitFor(need)];
    case 'done':
      return [TURN, { kind: 'done' }];
    case 'failed':
      return [TURN, { kind: 'failed' }];
    case 'idle':
      return [TURN, { kind: 'interrupted' }];
    default:
      return [{ kind: 'start' }];
  }
}

/** A paired client is one session, under its name and on the default pet. */
export const makeRemoteRows = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const idOf = (session: string): string => `${AGENT}:${session}`;

  const record = Effect.fnUntraced(function* (
    session: string,
    project: string,
    changes: readonly SessionChange[],
  ) {
    const now = yield* Clock.currentTimeMillis;
    // These steps are made here, in order, and several can fall in one millisecond.
    let at = Math.max(now, sessions.all.get(idOf(session))?.history?.window.at(-1)?.at ?? now);
    for (const change of changes) {
      yield* sessions.record({
        ...change,
        agent: AGENT,
        session,
        project,
        // Asking for this one gives whichever pet is the default, and never a pet of the pool.
        pet: BUILT_IN_PET_ID,
        // A tunnel can close with a wait open, and nothing would tell us.
        silentRefusal: true,
        at: ++at,
      });
    }
  });

  /** An outcome that the row cannot show is announced by a session that leaves at once. */
  function announceOutcome({ clientId, name }: StoredClient, reaction: Reaction | undefined) {
    const state = reaction && stateOfReaction(reaction);
    if (state !== 'done' && state !== 'failed') return Effect.void;
    return record(`${clientId}.aside`, name, [...changesFor(reaction), { kind: 'end' }]);
  }

  const follow = Effect.fnUntraced(function* (
    client: StoredClient,
    reaction: Reaction | undefined,
    note: RelayNote | undefined,
  ) {
    const { clientId, name } = client;
    const row = sessions.all.get(idOf(clientId));
    const waits = row?.state === 'waiting' && row.history ? conversationOf(row.history).waits : [];
    // As on this machine, a plain reaction does not hide an agent's wait.
    const isHeld = !note && !row?.dismissed && waits.some(({ id }) => id === RELAYED);
    if (isHeld) return yield* announceOutcome(client, reaction);

    const waitsOn = reaction === 'waiting' && waits.length > 0 && note?.news !== 'waiting';
    yield* record(
      clientId,
      name,
      waitsOn ? [waitFor(note?.need)] : changesFor(reaction, note?.need),
    );
    if (reaction === 'waiting') yield* announceOutcome(client, note?.news);
  });

  /** Ends the rows of all other clients, which nothing can update any more. */
  const keepOnly = Effect.fnUntraced(function* (clients: readonly StoredClient[]) {
    const kept = new Set(clients.map(({ clientId }) => idOf(clientId)));
    for (const { id, agent } of [...sessions.all.values()]) {
      if (agent === AGENT && !kept.has(id)) yield* sessions.act(id, { type: 'process-gone' });
    }
  });

  return { follow, keepOnly };
});

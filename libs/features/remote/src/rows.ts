// The rows of paired clients. Each is under the client's name, and on the default pet.
import { Sessions, limitReached } from '@open-pets/host';
import { type Session, isListed } from '@open-pets/agent-events/sessions';
import {
  ACTIVITIES,
  BUILT_IN_PET_ID,
  REPORT_HEARTBEAT_MS,
  type Reaction,
  type SessionChange,
  type SessionOrigin,
  stateOfReaction,
  withoutNames,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as FiberMap from 'effect/FiberMap';
import type { SessionUpdate } from './requests.ts';
import { type StoredClient, hashOf } from './store.ts';

/** The agent of a client that sends only reactions. */
const AGENT = 'remote';
const MAX_SESSIONS_OF_A_CLIENT = 100;
const SILENCE_OF_REPORTER_MS = 3 * REPORT_HEARTBEAT_MS;

const tooManySessions = limitReached(
  `A paired client has at most ${MAX_SESSIONS_OF_A_CLIENT} sessions.`,
);

const TURN = { kind: 'prompt' } as const;
/** The wait has an id, so that the same reaction sent again does not raise a second alert. */
const WAIT = { kind: 'wait', need: 'approval', wait: 'plain' } as const;

/** Each reaction replaces the one before, so each is a turn of its own. */
function changesFor(reaction: Reaction | undefined): SessionChange[] {
  switch (reaction && stateOfReaction(reaction)) {
    case 'busy': {
      if (reaction === 'thinking') return [TURN];
      const activity = ACTIVITIES.find((name) => name === reaction) ?? 'working';
      return [TURN, { kind: 'tool-start', activity, reaction }];
    }
    case 'waiting':
      return [TURN, WAIT];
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

/** Starts the ids of a client's sessions, so that it can reach no other row. */
const prefixOf = ({ clientId }: StoredClient): string => `remote-${hashOf(clientId).slice(0, 8)}.`;

const isFromPort = ({ machine, agent, session }: Session): boolean =>
  !machine && (agent === AGENT || /^remote-[0-9a-f]{8}\./.test(session));

const commonFacts = ({ name }: StoredClient): Partial<SessionOrigin> => ({
  project: name,
  // Asking for this one gives whichever pet is the default, and never a pet of the pool.
  pet: BUILT_IN_PET_ID,
  // A tunnel can close with a wait open, and nothing would tell us.
  silentRefusal: true,
});

export const makeRemoteRows = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const silences = yield* FiberMap.make<string>();

  function sessionsOf(client: StoredClient): Session[] {
    const prefix = prefixOf(client);
    return [...sessions.all.values()].filter(
      (each) => !each.machine && each.session.startsWith(prefix),
    );
  }

  /** A client that sends only reactions is one row, whose state follows them. */
  const follow = Effect.fnUntraced(function* (
    client: StoredClient,
    reaction: Reaction | undefined,
  ) {
    const origin = { ...commonFacts(client), agent: AGENT, session: client.clientId };
    const row = sessions.find(origin);
    const waitsOn = reaction === 'waiting' && row?.state === 'waiting' && row.ended === undefined;
    const changes = waitsOn ? [WAIT] : changesFor(reaction);
    const now = yield* Clock.currentTimeMillis;
    // These steps are made here, in order, and several can fall in one millisecond.
    let at = Math.max(now, row?.history?.window.at(-1)?.at ?? now);
    for (const change of changes) yield* sessions.record({ ...change, ...origin, at: ++at });
  });

  const update = Effect.fnUntraced(function* (client: StoredClient, params: SessionUpdate) {
    const sent = 'report' in params ? params.report : params.event;
    const origin = {
      ...commonFacts(client),
      agent: sent.agent,
      session: prefixOf(client) + sent.session,
      speech: client.canSay ? sent.speech : undefined,
    };
    if (!sessions.find(origin) && sessionsOf(client).length >= MAX_SESSIONS_OF_A_CLIENT) {
      return yield* tooManySessions;
    }

    // A plain reaction that came before the client's first session has left an idle row. End it.
    const plain = sessions.find({ agent: AGENT, session: client.clientId });
    if (plain?.state === 'idle' && isListed(plain)) {
      yield* sessions.act(plain.id, { type: 'process-gone' });
    }

    if ('report' in params) {
      const { reporter } = params.report;
      const own = { ...reporter, id: prefixOf(client) + reporter.id };
      yield* sessions.report({ ...withoutNames(params.report), ...origin, reporter: own });
    } else {
      const { event, ageMs = 0 } = params;
      // A wait counts as new however late it arrives. If it is over, the next event says so.
      const age = event.kind === 'wait' ? 0 : Math.max(0, ageMs);
      yield* sessions.recordAged({ ...withoutNames(event), ...origin }, age);
    }

    // A reporter repeats the state of a session that is busy or waiting, for as long as it lives.
    const row = sessions.find(origin);
    if (!row) return;
    const isRepeated = row.reporter && ['busy', 'waiting'].includes(row.status.state);
    const loseSignal = Effect.delay(
      sessions.act(row.id, { type: 'signal-lost' }),
      SILENCE_OF_REPORTER_MS,
    );
    yield* isRepeated
      ? FiberMap.run(silences, row.id, loseSignal)
      : FiberMap.remove(silences, row.id);
  });

  /** Ends the rows of all other clients, which nothing can update any more. */
  const keepOnly = Effect.fnUntraced(function* (clients: readonly StoredClient[]) {
    const owners = clients.flatMap((client) => [client.clientId, prefixOf(client)]);
    for (const row of [...sessions.all.values()].filter(isFromPort)) {
      if (owners.some((owner) => row.session.startsWith(owner))) continue;
      yield* sessions.act(row.id, { type: 'process-gone' });
      yield* sessions.act(row.id, { type: 'dismissed' });
    }
  });

  const hasSessions = (client: StoredClient): boolean =>
    sessionsOf(client).some((each) => each.ended === undefined && isListed(each));

  return { follow, update, hasSessions, keepOnly };
});

export type RemoteRows = Effect.Success<typeof makeRemoteRows>;

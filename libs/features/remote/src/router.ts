import {
  type Received,
  Stage,
  View,
  allowance,
  appStatus,
  isSecret,
  makePerformer,
} from '@open-pets/host';
import {
  type Reaction,
  type RemoteErrorCode,
  type Reply,
  stateOfReaction,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { type Call, type Credentials, type Request, parseRequest } from './requests.ts';
import type { RemoteRows } from './rows.ts';
import { type StoredClient, hashOf } from './store.ts';

const REQUESTS_PER_MINUTE = 30;
/**
 * Once a client has used its allowance, it may still send this many requests that change its row's
 * state.
 */
const RESERVE_PER_MINUTE = 120;
const SESSION_UPDATES_PER_MINUTE = 1_200;

export type RemoteRouter = (received: Received, address: string) => Effect.Effect<Reply>;

export interface Pairings {
  clients(): readonly StoredClient[];
  onSeen(client: StoredClient, now: number): Effect.Effect<void>;
}

/** One message for every error, so that a stranger learns nothing from it. */
function refusal(id: string | null, code: RemoteErrorCode): Reply {
  return { id, ok: false, error: { code, message: 'The remote request was refused.' } };
}

/** Compares with every client's hash, so that the time taken tells nothing. */
function authenticate(
  clients: readonly StoredClient[],
  { token, clientId }: Credentials,
): StoredClient | undefined {
  const hash = hashOf(token);
  const [client] = clients.filter(({ tokenHash }) => isSecret(hash, tokenHash));
  return clientId === undefined || clientId === client?.clientId ? client : undefined;
}

function reactionIn(call: Call | undefined): Reaction | undefined {
  return call?.method === 'pet.react' || call?.method === 'pet.say'
    ? call.params.reaction
    : undefined;
}

type ClientLimit = (clientId: string, call: Call | undefined, now: number) => boolean;

/** Each client has an allowance of its own, since all that come through tunnels share an address. */
function clientLimit(): ClientLimit {
  const ordinary = allowance(REQUESTS_PER_MINUTE);
  const reserve = allowance(RESERVE_PER_MINUTE);
  const sessionUpdates = allowance(SESSION_UPDATES_PER_MINUTE);
  const lastState = new Map<string, string>();

  return (clientId, call, now) => {
    if (call?.method === 'session.update') return sessionUpdates(clientId, now);
    const reaction = reactionIn(call);
    const state = reaction && stateOfReaction(reaction);
    const isUrgent = state !== undefined && state !== lastState.get(clientId);
    const isAllowed = ordinary(clientId, now) || (isUrgent && reserve(clientId, now));
    if (state && isAllowed) lastState.set(clientId, state);
    return isAllowed;
  };
}

/** Remote protocol version 1. It shares no method table with the local socket. */
export const makeRemoteRouter = Effect.fnUntraced(function* (pairings: Pairings, rows: RemoteRows) {
  const stage = yield* Stage;
  const view = yield* View;
  const perform = yield* makePerformer;
  const admitsStranger = allowance(REQUESTS_PER_MINUTE);
  const admitsClient = clientLimit();

  const run = Effect.fnUntraced(function* (client: StoredClient, call: Call) {
    if (call.method === 'session.update')
      return yield* Effect.as(rows.update(client, call.params), {});
    if (call.method === 'status') {
      const { appVersion, defaultPet, ...status } = appStatus(stage, view);
      const { displayName, ...pet } = defaultPet;
      return { ...status, defaultPet: pet };
    }
    const { reaction } = call.params;
    // If the client reports sessions, a reaction is an overlay, as it is on this machine. If not,
    // it sets the state of the client's one row, and only a gesture is also played.
    const hasSessions = rows.hasSessions(client);
    if (!hasSessions) yield* rows.follow(client, reaction);
    const plays = hasSessions || reaction === 'waving' || reaction === 'celebrating';
    const bubble = call.method === 'pet.say' ? { text: call.params.message } : undefined;
    const { shown } = yield* perform({ reaction: plays ? reaction : undefined, bubble });
    return { shown: shown || reaction !== undefined, reaction };
  });

  const reply: RemoteRouter = Effect.fnUntraced(function* (received, address) {
    const now = yield* Clock.currentTimeMillis;
    const { id, credentials, call, fault }: Request =
      'line' in received ? parseRequest(received.line) : { id: null, fault: 'invalid_request' };

    const client = credentials && authenticate(pairings.clients(), credentials);
    if (!client) {
      if (!admitsStranger(address, now)) return refusal(id, 'rate_limited');
      return refusal(id, fault && !credentials ? fault : 'unauthorized');
    }

    const isForbidden = call?.method === 'pet.say' && !client.canSay;
    if (!admitsClient(client.clientId, isForbidden ? undefined : call, now))
      return refusal(id, 'rate_limited');
    if (!call) return refusal(id, fault);
    if (isForbidden) return refusal(id, 'forbidden');

    yield* pairings.onSeen(client, now);
    return yield* Effect.match(run(client, call), {
      onSuccess: (result): Reply => ({ id, ok: true, result }),
      onFailure: ({ code }) => refusal(id, code === 'invalid_params' ? code : 'request_failed'),
    });
  });
  return reply;
});

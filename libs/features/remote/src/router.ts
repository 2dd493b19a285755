import { type Received, Stage, View, appStatus, isSecret, makePerformer } from '@open-pets/host';
import {
  type Reaction,
  type RelayNote,
  type RemoteErrorCode,
  type Reply,
  noteIn,
  stateOfReaction,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { perMinute } from './allowance.ts';
import { type Call, type Credentials, type Request, parseRequest } from './requests.ts';
import { makeRemoteRows } from './rows.ts';
import { type StoredClient, hashOf } from './store.ts';

const REQUESTS_PER_MINUTE = 30;
/**
 * Once a client has used its allowance, it may still send this many requests that change its row's
 * state.
 */
const RESERVE_PER_MINUTE = 120;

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
  return call?.method === 'status' ? undefined : call?.params.reaction;
}

type ClientLimit = (
  clientId: string,
  asked: { reaction?: Reaction; note?: RelayNote },
  now: number,
) => boolean;

/** Each client has an allowance of its own, since all that come through tunnels share an address. */
function clientLimit(): ClientLimit {
  const ordinary = perMinute(REQUESTS_PER_MINUTE);
  const reserve = perMinute(RESERVE_PER_MINUTE);
  const lastTaken = new Map<string, string>();

  return (clientId, { reaction, note }, now) => {
    const state = reaction && stateOfReaction(reaction);
    // A request with a relay note is never counted as a repeat of one without, because the one
    // without may not have changed the row.
    const asked = `${state} ${note ? `noted ${note.need}` : 'plain'}`;
    const isUrgent = state !== undefined && (asked !== lastTaken.get(clientId) || !!note?.news);
    const isAllowed = ordinary(clientId, now) || (isUrgent && reserve(clientId, now));
    if (state && isAllowed) lastTaken.set(clientId, asked);
    return isAllowed;
  };
}

/** Remote protocol version 1. It shares no method table with the local socket. */
export const makeRemoteRouter = Effect.fnUntraced(function* (pairings: Pairings) {
  const stage = yield* Stage;
  const view = yield* View;
  const perform = yield* makePerformer;
  const rows = yield* makeRemoteRows;
  const admitsStranger = perMinute(REQUESTS_PER_MINUTE);
  const admitsClient = clientLimit();

  const run = Effect.fnUntraced(function* (client: StoredClient, call: Call, note?: RelayNote) {
    if (call.method === 'status') {
      const { appVersion, defaultPet, ...status } = appStatus(stage, view);
      const { displayName, ...pet } = defaultPet;
      return { ...status, defaultPet: pet };
    }
    const { reaction } = call.params;
    yield* rows.follow(client, reaction, note);
    // Only these two play as an overlay. Every other reaction shows through the state of the
    // client's row.
    const gesture = reaction === 'waving' || reaction === 'celebrating' ? reaction : undefined;
    const bubble = call.method === 'pet.say' ? { text: call.params.message } : undefined;
    const { shown } = yield* perform({ reaction: gesture, bubble });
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
    const reaction = isForbidden ? undefined : reactionIn(call);
    const note = noteIn(id ?? '');
    if (!admitsClient(client.clientId, { reaction, note }, now)) return refusal(id, 'rate_limited');
    if (!call) return refusal(id, fault);
    if (isForbidden) return refusal(id, 'forbidden');

    yield* pairings.onSeen(client, now);
    return yield* Effect.match(run(client, call, note), {
      onSuccess: (result): Reply => ({ id, ok: true, result }),
      onFailure: ({ code }) => refusal(id, code === 'invalid_params' ? code : 'request_failed'),
    });
  });
  return reply;
});

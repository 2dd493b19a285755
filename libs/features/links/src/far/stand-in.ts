// What a relay answers in place of a host. It keeps sessions and leases itself, and sends whatever
// is about the pet across the link.
import { checkSpeech } from '@open-pets/agent-events';
import {
  type HeldLease,
  type HostError,
  Leases,
  PetLibrary,
  type Seat,
  type SomeHandlers,
  Stage,
  allowance,
  describeLease,
  hostHandlers,
  invalidParams,
  requestFailed,
} from '@open-pets/host';
import {
  type AppStatus,
  BUILT_IN_PET_ID,
  type Lease,
  type ParamsOf,
  type PetInfo,
  type Shown,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type { Holder } from '../near/pet-calls.ts';
import { MAX_CALLS_A_MINUTE, tooManyCalls } from '../stream/calls.ts';
import { ownRows } from './rows.ts';
import { Watchers, watcherHandlers } from './watchers.ts';

const builtIn = { id: BUILT_IN_PET_ID, displayName: 'Pet', builtIn: true, broken: false };

/** No pet is drawn here, so none is read from disk. */
export const noPets = Layer.sync(PetLibrary, () => {
  const pets = new Map([[BUILT_IN_PET_ID, builtIn as PetInfo]]);
  return { pets: () => pets, onChange: () => Effect.void };
});

const noPages = requestFailed(
  'The pet is on a linked computer. Run "openpets start" to have one here as well.',
);

/** Commands that change this machine's files find no such methods, and so do that themselves. */
const isAboutSessions = (method: string): boolean => /^(sessions?|lease)\./.test(method);

export const standInHandlers = Effect.gen(function* () {
  const host = yield* hostHandlers;
  const leases = yield* Leases;
  const stage = yield* Stage;
  const watchers = yield* Watchers;
  const { keyOfLease } = yield* ownRows;
  const admits = allowance(MAX_CALLS_A_MINUTE);

  /** Holds to the other end's limit, so that a script in a loop cannot get the link ended. */
  const ask = Effect.fnUntraced(function* <Result>(method: string, params: object) {
    if (!admits('calls', yield* Clock.currentTimeMillis)) return yield* tooManyCalls;
    return yield* watchers.call<Result>(method, params);
  });

  const holderOf = (lease: HeldLease): Holder => ({
    key: keyOfLease(lease),
    pet: lease.requestedPetId,
  });

  const describe = (leaseId: string): Effect.Effect<Lease, HostError> =>
    Effect.flatMap(leases.find(leaseId), (lease) =>
      Effect.map(ask<Seat>('seat', holderOf(lease)), (seat) =>
        describeLease({ ...stage, seatOfLease: () => seat }, lease),
      ),
    );

  const perform = Effect.fnUntraced(function* (asked: Partial<ParamsOf<'pet.say'>>) {
    const { leaseId, reaction, message } = asked;
    const holder = leaseId === undefined ? {} : holderOf(yield* leases.use(leaseId));
    const line = message === undefined ? undefined : checkSpeech(message);
    // A refused line never leaves this machine, but its reaction still plays.
    const params = { ...holder, reaction, message: line?.ok ? line.message : undefined };
    const shown = yield* ask<Shown>('perform', params);
    if (!line || line.ok) return shown;
    return yield* invalidParams(line.reason);
  });

  return {
    ...Object.fromEntries(Object.entries(host).filter(([method]) => isAboutSessions(method))),
    ...(yield* watcherHandlers),
    hello: () => Effect.map(host.hello(), (hello) => ({ ...hello, relay: true })),
    status: Effect.fnUntraced(function* ({ leaseId }) {
      if (leaseId === undefined) {
        const status = yield* ask<AppStatus>('status', {});
        return { ...status, relay: true, linkedTo: watchers.linkedTo() };
      }
      const status = yield* host.status({ leaseId });
      return status.ok ? { ...status, ...(yield* describe(leaseId)) } : status;
    }),
    'lease.acquire': (request) =>
      Effect.flatMap(host['lease.acquire'](request), ({ leaseId }) => describe(leaseId)),
    'pet.react': perform,
    'pet.say': perform,
    'host.ticket': () => Effect.fail(noPages),
  } satisfies SomeHandlers;
});

import { HostConfig, type HostError, type SomeHandlers } from '@open-pets/host';
import type { RemoteView } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { type Address, checkAddress, remoteStore } from './store.ts';

/** What follows a change of the remote settings. It differs between a running host and a stopped one. */
export class RemoteControl extends Context.Service<
  RemoteControl,
  {
    /** Fails if the address cannot be had, so that it is not saved. */
    listenOn(address: Address): Effect.Effect<void, HostError>;
    /** Runs work on the settings file while no other work does. */
    change<Result>(work: Effect.Effect<Result, HostError>): Effect.Effect<Result, HostError>;
    /** Picks up what somebody else has written to the file. */
    refresh: Effect.Effect<void, HostError>;
    describe: Effect.Effect<RemoteView, HostError>;
  }
>()('RemoteControl') {}

export const remoteHandlers = Effect.gen(function* () {
  const store = remoteStore((yield* HostConfig).machine);
  const { listenOn, change, refresh, describe } = yield* RemoteControl;
  const changeAndDescribe = (work: Effect.Effect<unknown, HostError>) =>
    Effect.andThen(change(work), describe);

  return {
    'remote.enable': (request) =>
      changeAndDescribe(
        checkAddress(request).pipe(Effect.tap(listenOn), Effect.flatMap(store.enable)),
      ),
    'remote.disable': () => changeAndDescribe(store.disable),
    'remote.list': () => Effect.andThen(refresh, describe),
    'remote.pair': (request) => change(store.pair(request)),
    'remote.rotate': ({ clientId }) => change(store.rotate(clientId)),
    'remote.revoke': ({ clientId }) => changeAndDescribe(store.revoke(clientId)),
  } satisfies SomeHandlers;
});

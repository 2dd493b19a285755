import { type HostError, takeTurn } from '@open-pets/host';
import type { MethodName, ParamsOf, ResultOf } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { checkAddress, remoteFile, remoteStore, viewOf } from './store.ts';

type RemoteMethod = Extract<MethodName, `remote.${string}`>;

type Handlers = {
  [Name in RemoteMethod]: (params: ParamsOf<Name>) => Effect.Effect<ResultOf<Name>, HostError>;
};

/** Runs a `remote.*` method while the host is stopped. It takes effect at the host's next start. */
export function callWithoutHost<Name extends RemoteMethod>(
  machine: Machine,
  method: Name,
  params: ParamsOf<Name>,
): Promise<ResultOf<Name>> {
  const store = remoteStore(machine);
  const list = Effect.map(store.read, viewOf);
  const handlers: Handlers = {
    'remote.enable': (request) =>
      checkAddress(request).pipe(Effect.flatMap(store.enable), Effect.andThen(list)),
    'remote.disable': () => Effect.andThen(store.disable, list),
    'remote.list': () => list,
    'remote.pair': store.pair,
    'remote.rotate': ({ clientId }) => store.rotate(clientId),
    'remote.revoke': ({ clientId }) => Effect.andThen(store.revoke(clientId), list),
  };
  // Commands that run together take turns, or one would print a token that the other then erased.
  const turn = method === 'remote.list' ? Effect.void : takeTurn(remoteFile(machine));
  return Effect.runPromise(Effect.scoped(Effect.andThen(turn, handlers[method](params))));
}

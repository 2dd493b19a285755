import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from '@open-pets/config';
import type { RemoteMethods } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { HostError } from '../errors.ts';
import { checkAddress, remoteFile, remoteStore, viewOf } from './store.ts';

type Handlers = {
  [Name in keyof RemoteMethods]: (
    params: RemoteMethods[Name]['params'],
  ) => Effect.Effect<RemoteMethods[Name]['result'], HostError>;
};

/** Commands that run together take turns, or one would print a token that the other then erased. */
function takeTurn(path: string): Effect.Effect<void, never, Scope.Scope> {
  return Effect.try(() => mkdirSync(dirname(path), { recursive: true, mode: 0o700 })).pipe(
    Effect.andThen(lock(`${path}.lock`, path)),
    // A disk that cannot hold the lock cannot hold the change either, which has the better message.
    Effect.ignore,
  );
}

/** Runs a `remote.*` method while the host is stopped. It takes effect at the host's next start. */
export function callWithoutHost<Name extends keyof RemoteMethods>(
  machine: Machine,
  method: Name,
  params: RemoteMethods[Name]['params'],
): Promise<RemoteMethods[Name]['result']> {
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
  const turn = method === 'remote.list' ? Effect.void : takeTurn(remoteFile(machine));
  return Effect.runPromise(Effect.scoped(Effect.andThen(turn, handlers[method](params))));
}

import { networkInterfaces } from 'node:os';
import type { HostError } from '@open-pets/host';
import { addressKind } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as Scope from 'effect/Scope';
import { serveRemote } from './listener.ts';
import type { RemoteRouter } from './router.ts';
import type { Address } from './store.ts';

/** A listener outlives its address without any error, as when a VPN goes down. */
function isOurs({ bind }: Address): boolean {
  if (addressKind(bind) === 'loopback') return true;
  return Object.values(networkInterfaces()).some((all) => all?.some((one) => one.address === bind));
}

/** Moves the one listener to an address, or closes it. If the move fails, the old one stays. */
export type MovePort = (address: Address | undefined) => Effect.Effect<void, HostError>;

export const makePort = Effect.fnUntraced(function* (
  reply: RemoteRouter,
): Effect.fn.Return<MovePort, never, Scope.Scope> {
  const hostScope = yield* Effect.scope;
  let open: { address: Address; scope: Scope.Closeable } | undefined;

  const close = Effect.suspend(() => {
    const closing = open;
    open = undefined;
    return closing ? Scope.close(closing.scope, Exit.void) : Effect.void;
  });

  return Effect.fnUntraced(function* (address) {
    if (!address) return yield* close;
    if (open?.address.bind === address.bind && open.address.port === address.port) {
      if (isOurs(address)) return;
      yield* close;
    }
    const scope = yield* Scope.fork(hostScope);
    yield* Scope.provide(serveRemote(address, reply), scope).pipe(
      Effect.onError(() => Scope.close(scope, Exit.void)),
    );
    yield* close;
    open = { address, scope };
  });
});

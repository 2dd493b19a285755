import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import {
  type HostError,
  answer,
  codeOf,
  lineServer,
  listen,
  readLine,
  requestFailed,
} from '@open-pets/host';
import { MAX_REMOTE_BYTES, addressKind } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import type * as Scope from 'effect/Scope';
import * as ScopedRef from 'effect/ScopedRef';
import type { RemoteRouter } from './router.ts';
import type { Address } from './store.ts';

const LIMITS = { maxBytes: MAX_REMOTE_BYTES, idleMs: 3_000, totalMs: 10_000 };
const MAX_SOCKETS = 64;

const REMEDIES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Choose another port, or stop the program that has it',
  EADDRNOTAVAIL: 'this machine does not have that address. Connect its network, or choose another',
  EACCES: 'this user may not open that port. Choose one above 1023',
};

function cannotListen({ bind, port }: Address, code: string): HostError {
  const message = `Remote control cannot listen on ${bind}:${port}: ${REMEDIES[code] ?? code}.`;
  return requestFailed(message);
}

/** Listens until the scope closes. */
const serveRemote = Effect.fnUntraced(function* (
  address: Address,
  reply: RemoteRouter,
): Effect.fn.Return<void, HostError, Scope.Scope> {
  const run = yield* FiberSet.makeRuntime<never, void, never>();
  const open = new Set<Socket>();

  function admit(socket: Socket): void {
    open.add(socket);
    socket.on('close', () => open.delete(socket));
    if (open.size <= MAX_SOCKETS) return;
    // The oldest goes, so that idle connections can never lock a paired client out.
    const [oldest] = open;
    open.delete(oldest as Socket);
    oldest?.destroy();
  }

  const server = lineServer((socket) => {
    const peer = socket.remoteAddress ?? '';
    if (!addressKind(peer)) return void socket.destroy();
    admit(socket);
    readLine(socket, LIMITS, (received) => {
      run(Effect.map(reply(received, peer), (message) => answer(socket, message)));
    });
  });
  yield* listen(server, { host: address.bind, port: address.port }).pipe(
    Effect.mapError((cause) => cannotListen(address, codeOf(cause))),
  );
});

/** A listener gets no error when this machine loses its address, as when a VPN goes down. */
function isStillOurs({ bind }: Address): boolean {
  if (addressKind(bind) === 'loopback') return true;
  return Object.values(networkInterfaces()).some((all) => all?.some((one) => one.address === bind));
}

/** Gives a function that moves the one listener, or closes it. If a move fails, the old one stays. */
export const makePort = Effect.fnUntraced(function* (reply: RemoteRouter) {
  const listening = yield* ScopedRef.make<Address | undefined>(() => undefined);
  const close = ScopedRef.set(listening, Effect.undefined);

  return Effect.fnUntraced(function* (address: Address | undefined) {
    if (!address) return yield* close;
    const old = yield* ScopedRef.get(listening);
    if (old?.bind === address.bind && old.port === address.port) {
      if (isStillOurs(address)) return;
      yield* close;
    }
    yield* ScopedRef.set(listening, Effect.as(serveRemote(address, reply), address));
  });
});

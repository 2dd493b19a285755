import type { Socket } from 'node:net';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';

/** The connection of the call that is being handled, if it came over the socket. */
export const CallerSocket = Context.Reference<Socket | undefined>('CallerSocket', {
  defaultValue: () => undefined,
});

/** Waits until the peer has nothing more to send, whether it closed its side or died. */
export function hangUpOf(socket: Socket | undefined): Effect.Effect<void> {
  return Effect.callback((resume) => {
    const hungUp = (): void => resume(Effect.void);
    if (socket?.readableEnded || socket?.destroyed) hungUp();
    else socket?.once('end', hungUp).once('close', hungUp);
  });
}

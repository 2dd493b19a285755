import type { Socket } from 'node:net';
import * as Context from 'effect/Context';

/** The connection of the call that is being handled, for a method that keeps it as a stream. */
export const CallerSocket = Context.Reference<Socket | undefined>('CallerSocket', {
  defaultValue: () => undefined,
});

import { type ClientError, createClient } from '@open-pets/client';
import { type Machine, discoveryPaths } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { AlreadyRunning } from '../errors.ts';
import { lockFile } from '../file-lock.ts';

const MAKE_WAY_MS = 5_000;

/** A host that is frozen, or that answers with an error, is still alive. */
async function isHeld(discoveryPath: string, displacesRelay: boolean): Promise<boolean> {
  const client = createClient({ discoveryPath, localOnly: true, timeoutMs: 1_000 });
  try {
    const { relay } = await client.call('hello', {});
    if (!relay || !displacesRelay) return true;
    // It does not answer, but hangs up once it has let go of the socket.
    await client.call('links.make-way', {}, { timeoutMs: MAKE_WAY_MS }).catch(() => undefined);
    return await isHeld(discoveryPath, false);
  } catch (error) {
    return (error as ClientError).code !== 'unavailable';
  }
}

/**
 * Fails if a live host holds a discovery file. Otherwise no other host can start until the scope
 * closes, by when this one has written its own.
 */
export const claimDiscovery = Effect.fnUntraced(function* (
  machine: Machine,
  displacesRelay: boolean,
) {
  const paths = discoveryPaths(machine);
  // The last path is the same for all of this user's hosts, whatever their environment, so it is
  // the one to lock.
  yield* lockFile(paths.at(-1) as string);

  for (const discoveryPath of paths) {
    if (yield* Effect.promise(() => isHeld(discoveryPath, displacesRelay))) {
      return yield* new AlreadyRunning({ discoveryPath });
    }
  }
});

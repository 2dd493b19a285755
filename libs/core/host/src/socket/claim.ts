import { type ClientError, createClient } from '@open-pets/client';
import { type Machine, discoveryPaths } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { AlreadyRunning } from '../errors.ts';
import { lockFile } from '../file-lock.ts';

/** A host that is frozen, or that answers with an error, is still alive. */
function isLive(discoveryPath: string): Effect.Effect<boolean> {
  return Effect.promise(() =>
    createClient({ discoveryPath, localOnly: true, timeoutMs: 1_000 })
      .call('hello', {})
      .then(
        () => true,
        ({ code }: ClientError) => code !== 'unavailable',
      ),
  );
}

/**
 * Fails if a live host holds a discovery file. Otherwise no other host can start until the scope
 * closes, by when this one has written its own.
 */
export const claimDiscovery = Effect.fnUntraced(function* (machine: Machine) {
  const paths = discoveryPaths(machine);
  // The last path is the same for all of this user's hosts, whatever their environment, so it is
  // the one to lock.
  yield* lockFile(paths.at(-1) as string);

  for (const discoveryPath of paths) {
    if (yield* isLive(discoveryPath)) return yield* new AlreadyRunning({ discoveryPath });
  }
});

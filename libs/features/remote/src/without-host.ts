import { HostConfig, lockFile } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { RemoteControl } from './handlers.ts';
import { remoteFile, remoteStore, viewOf } from './store.ts';

export { remoteHandlers } from './handlers.ts';

/** Changes only the file, for the host's next start. */
export const remoteWithoutHost = Layer.effect(
  RemoteControl,
  HostConfig.useSync(({ machine }) =>
    RemoteControl.of({
      listenOn: () => Effect.void,
      // Without the lock, one command could print a token that another then erased.
      change: (work) => Effect.scoped(Effect.andThen(lockFile(remoteFile(machine)), work)),
      refresh: Effect.void,
      describe: Effect.map(remoteStore(machine).read, viewOf),
    }),
  ),
);

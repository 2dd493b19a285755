import { HostConfig, lockFile } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { LinkControl } from './handlers.ts';
import { connect } from './near/connection.ts';
import { linksFile } from './store.ts';

export { linkHandlers } from './handlers.ts';

/** Tries a new link once, and otherwise changes only the file, for the host's next start. */
export const linksWithoutHost = Layer.effect(
  LinkControl,
  Effect.map(Effect.service(HostConfig), ({ machine }) =>
    LinkControl.of({
      tryOut: ({ command }, save) => Effect.andThen(Effect.scoped(connect(command, machine)), save),
      change: (work) => Effect.scoped(Effect.andThen(lockFile(linksFile(machine)), work)),
      statusOf: () => ({ state: 'stopped' }),
      retry: () => undefined,
    }),
  ),
);

import type { AddressInfo, Server } from 'node:net';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { StartError, codeOf } from '../errors.ts';
import { listen } from '../socket/line-server.ts';
import { storedFile } from '../stored-file.ts';

export const LOOPBACK = '127.0.0.1';

const Stored = Schema.Struct({
  port: Schema.Int.check(Schema.isBetween({ minimum: 1024, maximum: 65_535 })),
});

/** Takes the last run's port if it is free, because a browser grants notifications to one port. */
export const listenOnUsualPort = Effect.fnUntraced(function* (server: Server, machine: Machine) {
  const file = storedFile(dataPath(machine, 'web.json'), 1, Stored);
  const usual = yield* Effect.orElseSucceed(file.read, () => undefined);
  yield* listen(server, { host: LOOPBACK, port: usual?.port ?? 0 }).pipe(
    Effect.catch(() => listen(server, { host: LOOPBACK, port: 0 })),
    Effect.mapError(
      (cause) =>
        new StartError({ message: `OpenPets cannot listen on ${LOOPBACK} (${codeOf(cause)}).` }),
    ),
  );
  const { port } = server.address() as AddressInfo;
  if (port !== usual?.port) yield* Effect.ignore(file.write({ port }));
  return port;
});

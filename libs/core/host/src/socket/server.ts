import { chmodSync, existsSync, rmSync } from 'node:fs';
import { readDiscovery } from '@open-pets/client';
import {
  type Discovery,
  MAX_REQUEST_BYTES,
  PROTOCOL,
  PROTOCOL_VERSION,
  VERSION,
} from '@open-pets/protocol';
import { discoveryPaths } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as FiberSet from 'effect/FiberSet';
import * as Scope from 'effect/Scope';
import { HostConfig } from '../config.ts';
import { StartError, codeOf } from '../errors.ts';
import { Router } from '../router.ts';
import { newSecret } from '../secrets.ts';
import { writePrivateFile } from '../stored-file.ts';
import { CallerSocket } from './caller-socket.ts';
import { prepareEndpoint } from './endpoint.ts';
import { answer, lineServer, listen, readLine } from './line-server.ts';
import { replyTo } from './requests.ts';

const LIMITS = { maxBytes: MAX_REQUEST_BYTES, idleMs: 3_000, totalMs: 10_000 };
const BACKLOG = 4_096;
const REPAIR_EVERY_MS = 4_000;

function cannot(what: string, cause: unknown): StartError {
  const message = `OpenPets cannot ${what} (${codeOf(cause)}). Check the disk and its permissions.`;
  return new StartError({ message });
}

/**
 * Writes the discovery files, and fails only if none can be written. They are written in reverse
 * order, so that all of them exist by the time a client finds the first.
 */
const writeDiscoveryFiles = Effect.fnUntraced(function* (
  paths: readonly string[],
  discovery: Discovery,
) {
  const write = (path: string) =>
    Effect.try({
      try: () => writePrivateFile(path, JSON.stringify(discovery), false),
      catch: (cause) => cannot(`write ${path}`, cause),
    });
  const [written, failures] = yield* Effect.partition(paths.toReversed(), write);
  if (failures[0] && written.length === 0) return yield* failures[0];
});

/** Serves the local protocol, and keeps the socket and the discovery files in place. */
export const serveSocket = Effect.gen(function* () {
  const { machine } = yield* HostConfig;
  const router = yield* Router;
  const run = yield* FiberSet.makeRuntime<never, void, never>();
  const token = newSecret();
  const scope = yield* Effect.scope;

  const open = Effect.gen(function* () {
    const endpoint = yield* Effect.try({
      try: () => prepareEndpoint(machine),
      catch: (cause) => cause,
    });
    const server = lineServer((socket) =>
      readLine(socket, LIMITS, (received) => {
        const replying = Effect.provideService(
          replyTo(received, token, router),
          CallerSocket,
          socket,
        );
        run(Effect.map(replying, (reply) => answer(socket, reply)));
      }),
    );
    yield* listen(server, { path: endpoint, backlog: BACKLOG });
    if (machine.platform !== 'win32') chmodSync(endpoint, 0o600);
    return endpoint;
  }).pipe(Effect.mapError((cause) => cannot('open its socket', cause)));

  let listening = yield* Scope.fork(scope);
  let endpoint = yield* Scope.provide(open, listening);
  const discovery = (): Discovery => ({
    protocol: PROTOCOL,
    protocolVersion: PROTOCOL_VERSION,
    endpoint,
    token,
    appVersion: VERSION,
    pid: process.pid,
    platform: machine.platform,
  });
  const ownFiles = (): string[] =>
    discoveryPaths(machine).filter((path) => readDiscovery(path)?.token === token);

  yield* Effect.addFinalizer(() =>
    Effect.ignore(Effect.try(() => ownFiles().forEach((path) => rmSync(path)))),
  );
  yield* writeDiscoveryFiles(discoveryPaths(machine), discovery());

  // A logout or a clean-up of temporary files can take the socket or a discovery file away.
  const repair = Effect.gen(function* () {
    if (machine.platform !== 'win32' && !existsSync(endpoint)) {
      yield* Scope.close(listening, Exit.void);
      listening = yield* Scope.fork(scope);
      endpoint = yield* Scope.provide(open, listening);
      yield* writeDiscoveryFiles(ownFiles(), discovery());
    }
    // If the whole home folder has been deleted, writing the files must not create it again.
    if (!existsSync(machine.home)) return;
    yield* writeDiscoveryFiles(
      discoveryPaths(machine).filter((path) => !existsSync(path)),
      discovery(),
    );
  });
  yield* Effect.ignore(repair).pipe(
    Effect.delay(REPAIR_EVERY_MS),
    Effect.forever,
    Effect.forkScoped,
  );
});

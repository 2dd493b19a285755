import { fileURLToPath } from 'node:url';
import { companionHandlers, companionsLayer } from '@open-pets/companions';
import { HostConfig, hostLayer, startHost } from '@open-pets/host';
import { linksHandlers, linksLayer } from '@open-pets/links';
import { petsHandlers, petsLayer } from '@open-pets/pets';
import type { HostOutcome, HostRunner } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { builtInIntegrations } from '@open-pets/registry';
import { remoteHandlers, remoteLayer } from '@open-pets/remote';
import { terminalHandlers, terminalsLayer } from '@open-pets/terminals';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';

const services = Layer.mergeAll(terminalsLayer, linksLayer, remoteLayer, companionsLayer).pipe(
  Layer.provideMerge(hostLayer(petsLayer)),
);

/** With the host's own, these must answer every row of the method table, or this does not compile. */
const featureHandlers = Effect.gen(function* () {
  return {
    ...(yield* petsHandlers),
    ...(yield* terminalHandlers),
    ...(yield* linksHandlers),
    ...(yield* remoteHandlers),
    ...(yield* companionHandlers),
  };
});

const aborted = (signal: AbortSignal): Effect.Effect<void> =>
  Effect.callback((resume) => {
    if (signal.aborted) resume(Effect.void);
    signal.addEventListener('abort', () => resume(Effect.void));
  });

export const runHost: HostRunner = ({ signal, onReady }) =>
  Effect.gen(function* () {
    const stopAsked = yield* startHost(services, featureHandlers);
    onReady();
    yield* Effect.race(stopAsked, aborted(signal));
    return { kind: 'stopped' } as const;
  }).pipe(
    Effect.scoped,
    Effect.catchTags({
      AlreadyRunning: ({ discoveryPath }) =>
        Effect.succeed<HostOutcome>({ kind: 'already-running', discoveryPath }),
      StartError: ({ message }) => Effect.succeed<HostOutcome>({ kind: 'failed', message }),
    }),
    Effect.provideService(HostConfig, {
      machine: thisMachine(),
      dist: fileURLToPath(new URL('.', import.meta.url)),
      integrations: builtInIntegrations,
    }),
    Effect.runPromise,
  );

import { fileURLToPath } from 'node:url';
import { companionsFeature } from '@open-pets/companions';
import { HostConfig, hostCore, startHost } from '@open-pets/host';
import { petsFeature, petsLayer } from '@open-pets/pets';
import type { HostOutcome, HostRunner } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { builtInIntegrations } from '@open-pets/registry';
import { remoteFeature } from '@open-pets/remote';
import { terminalsFeature } from '@open-pets/terminals';
import * as Effect from 'effect/Effect';

const features = Effect.all([petsFeature, terminalsFeature, remoteFeature, companionsFeature], {
  discard: true,
});

const aborted = (signal: AbortSignal): Effect.Effect<void> =>
  Effect.callback((resume) => {
    if (signal.aborted) resume(Effect.void);
    signal.addEventListener('abort', () => resume(Effect.void));
  });

export const runHost: HostRunner = ({ signal, onReady }) =>
  Effect.gen(function* () {
    const stopAsked = yield* startHost(hostCore(petsLayer, features));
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

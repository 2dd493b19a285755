import {
  type AppStatus,
  type LeaseStatus,
  PROTOCOL,
  PROTOCOL_VERSION,
  VERSION,
} from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { describeLease } from './stage/lease-methods.ts';
import { Leases } from './leases/service.ts';
import type { SomeHandlers } from './router.ts';
import { Stage } from './stage/service.ts';
import { View } from './view.ts';

const versions = { protocolVersion: PROTOCOL_VERSION, appVersion: VERSION };

export function appStatus(stage: Stage['Service'], view: View['Service']): AppStatus {
  const { id, displayName, builtIn, broken } = stage.defaultSeat().pet;
  const { settings, stage: pets } = view.current();
  return {
    ok: true,
    appRunning: true,
    ...versions,
    defaultPet: { id, displayName, builtIn, broken },
    paused: false,
    defaultPetVisible: !pets[0]?.hidden,
    openDefaultPetOnLaunch: true,
    speechBubblesEnabled: settings.speechEnabled,
  };
}

export const statusHandlers = Effect.gen(function* () {
  const leases = yield* Leases;
  const stage = yield* Stage;
  const view = yield* View;

  const leaseStatus = (leaseId: string): Effect.Effect<LeaseStatus> =>
    Effect.match(leases.find(leaseId), {
      onSuccess: (lease): LeaseStatus => ({
        ok: true,
        appRunning: true,
        ...describeLease(stage, lease),
      }),
      onFailure: (): LeaseStatus => ({
        ok: false,
        appRunning: true,
        leaseId,
        leaseActive: false,
        staleReason: 'unknown_lease',
      }),
    });

  return {
    hello: () => Effect.succeed({ ok: true, protocol: PROTOCOL, ...versions }),
    status: ({ leaseId }) =>
      leaseId === undefined ? Effect.sync(() => appStatus(stage, view)) : leaseStatus(leaseId),
  } satisfies SomeHandlers;
});

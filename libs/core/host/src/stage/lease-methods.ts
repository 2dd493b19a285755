import type { Lease } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { SomeHandlers } from '../router.ts';
import { Stage } from './service.ts';
import { type HeldLease, Leases } from '../leases/service.ts';

/** A lease as the protocol shows it, with the pet that it leads to now. */
export function describeLease(stage: Stage['Service'], lease: HeldLease): Lease {
  const { pet, isDefault, fallbackReason } = stage.seatOfLease(lease);
  return {
    leaseId: lease.id,
    requestedPetId: lease.requestedPetId,
    targetKind: isDefault ? 'default' : 'explicit',
    actualTargetPetId: pet.id,
    actualTargetPetName: pet.displayName,
    usingDefaultPet: isDefault,
    fallbackReason,
    expiresAt: lease.expiresAt,
    leaseActive: true,
    clientPid: lease.clientPid,
  };
}

export const leaseHandlers = Effect.gen(function* () {
  const leases = yield* Leases;
  const stage = yield* Stage;

  return {
    'lease.acquire': (request) =>
      leases
        .acquire({ ...request, requestedPetId: request.requestedPetId?.trim() || undefined })
        .pipe(Effect.map((lease) => describeLease(stage, lease))),
    'lease.heartbeat': ({ leaseId }) =>
      Effect.map(leases.renew(leaseId), ({ id, expiresAt }) => ({ leaseId: id, expiresAt })),
    'lease.release': ({ leaseId }) => Effect.sync(() => ({ released: leases.release(leaseId) })),
  } satisfies SomeHandlers;
});

import type { Lease } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { Router } from '../router.ts';
import { AgentId, LeaseIdText, Pid, matching, shortText } from '../schemas.ts';
import { Stage } from './service.ts';
import { type HeldLease, Leases } from '../leases/service.ts';

const { optional } = Schema;

const LeaseRequestSchema = Schema.Struct({
  requestedPetId: optional(matching(/^[^/\\\p{Cc}]{0,128}$/u)),
  clientPid: optional(Pid),
  sessionNonce: optional(shortText(200)),
  agent: optional(
    Schema.Struct({ id: AgentId, pid: optional(Pid), project: optional(shortText(255)) }),
  ),
});

const OneLease = Schema.Struct({ leaseId: LeaseIdText });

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

export const leaseMethods = Effect.gen(function* () {
  const router = yield* Router;
  const leases = yield* Leases;
  const stage = yield* Stage;

  router.method('lease.acquire', LeaseRequestSchema, (request) =>
    leases
      .acquire({ ...request, requestedPetId: request.requestedPetId?.trim() || undefined })
      .pipe(Effect.map((lease) => describeLease(stage, lease))),
  );
  router.method('lease.heartbeat', OneLease, ({ leaseId }) =>
    Effect.map(leases.renew(leaseId), ({ id, expiresAt }) => ({ leaseId: id, expiresAt })),
  );
  router.method('lease.release', OneLease, ({ leaseId }) =>
    Effect.sync(() => ({ released: leases.release(leaseId) })),
  );
});

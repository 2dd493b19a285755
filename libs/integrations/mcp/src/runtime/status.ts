import { type Client, HostRefusal, type LeaseKeeper } from '@open-pets/client';
import type { FallbackReason, ResultOf } from '@open-pets/protocol';
import { publicMessage } from './public-message.ts';

export interface Pet {
  client: Client;
  leases: LeaseKeeper;
  /** The pet asked for with `--pet`. */
  configuredPetId?: string;
}

export interface PetStatus {
  ok: boolean;
  appRunning: boolean;
  usingDefaultPet: boolean;
  routingImplemented: true;
  configuredPetId?: string;
  actualTargetPetId?: string;
  actualTargetPetName?: string;
  fallbackReason?: FallbackReason;
  unavailableReason?: string;
  leaseId?: string;
  leaseActive?: boolean;
}

function targetOf(status: ResultOf<'status'>): Partial<PetStatus> {
  // The keeper answers this code with a new lease and a second try.
  if (!status.ok) throw new HostRefusal(status.staleReason, 'The lease has ended.');
  if ('defaultPet' in status) {
    const { id, displayName } = status.defaultPet;
    return { actualTargetPetId: id, actualTargetPetName: displayName };
  }
  const { usingDefaultPet, actualTargetPetId, actualTargetPetName, fallbackReason } = status;
  const pet = { usingDefaultPet, actualTargetPetId, actualTargetPetName, fallbackReason };
  return { ...pet, leaseId: status.leaseId, leaseActive: true };
}

/** A stopped host is an answer here, not an error. */
export async function petStatus({ client, leases, configuredPetId }: Pet): Promise<PetStatus> {
  const always = { usingDefaultPet: true, routingImplemented: true, configuredPetId } as const;
  try {
    const target = await leases.use(async (lease) =>
      targetOf(await client.call('status', { leaseId: lease?.leaseId })),
    );
    return { ok: true, appRunning: true, ...always, ...target };
  } catch (error) {
    const appRunning = error instanceof HostRefusal;
    return { ok: false, appRunning, ...always, unavailableReason: publicMessage(error) };
  }
}

export function statusWords(status: PetStatus): string {
  if (status.unavailableReason) return status.unavailableReason;
  const name = status.actualTargetPetName ?? status.actualTargetPetId;
  const standsIn = status.fallbackReason ? ', standing in for one that cannot be shown' : '';
  return `OpenPets is running. Your pet is ${name}${standsIn}.`;
}

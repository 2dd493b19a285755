export const LEASE_TTL_MS = 15_000;
export const LEASE_HEARTBEAT_MS = 5_000;

export type LeaseId = string & { readonly __brand: 'LeaseId' };

export type FallbackReason =
  'invalid_pet_id' | 'pet_not_installed' | 'pet_broken' | 'default_broken_fallback_builtin';

export interface LeaseRequest {
  requestedPetId?: string;
  /** The lease ends when this process does. */
  clientPid?: number;
  /** Names the pid namespace that the pids here are in. They mean nothing in any other. */
  pidSpace?: string;
  /** With the same pid and pet, gets the lease it had before. */
  sessionNonce?: string;
  /**
   * Makes this an agent's lease. It takes no row and no pet until it is first used, and shares
   * those of a session whose process is `agent.pid`.
   */
  agent?: { id: string; pid?: number; project?: string };
}

export interface Lease {
  leaseId: LeaseId;
  requestedPetId?: string;
  targetKind: 'default' | 'explicit';
  actualTargetPetId: string;
  actualTargetPetName: string;
  usingDefaultPet: boolean;
  fallbackReason?: FallbackReason;
  expiresAt: number;
  leaseActive: true;
  clientPid?: number;
}

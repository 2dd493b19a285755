import type { Lease } from './leases.ts';
import type { PetSummary } from './pets.ts';

export interface AppStatus {
  ok: true;
  appRunning: true;
  protocolVersion: number;
  appVersion: string;
  defaultPet: PetSummary;
  paused: boolean;
  defaultPetVisible: boolean;
  openDefaultPetOnLaunch: boolean;
  speechBubblesEnabled: boolean;
}

export type LeaseStatus =
  | ({ ok: true; appRunning: true } & Lease)
  | {
      ok: false;
      appRunning: true;
      leaseId: string;
      leaseActive: false;
      staleReason: 'unknown_lease';
    };

export type Page = 'pet' | 'control-center';

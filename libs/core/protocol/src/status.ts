import type { Lease } from './leases.ts';
import type { LinkedComputer } from './links.ts';
import type { PetSummary } from './pets.ts';

export interface Hello {
  ok: true;
  protocol: string;
  protocolVersion: number;
  appVersion: string;
  /** A link's relay answers, because no host runs on this machine. */
  relay?: true;
}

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
  /** The computers that show this machine's sessions, when there are any. */
  linkedTo?: LinkedComputer[];
  /** No host runs on this machine, and the rest describes that of a linked computer. */
  relay?: true;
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

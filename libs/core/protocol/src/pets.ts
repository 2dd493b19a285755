import type { Reaction } from './reactions.ts';
import type { Empty, Method } from './wire.ts';

export const BUILT_IN_PET_ID = 'builtin';
export const PET_ID_PATTERN = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** A pet as protocol version 1 lists it. */
export interface PetSummary {
  id: string;
  displayName: string;
  builtIn: boolean;
  broken: boolean;
}

/** How a sprite sheet is cut into cells. */
export interface SheetLayout {
  cellWidth: number;
  cellHeight: number;
  columns: number;
  rows: number;
  /** Animations for which the pack names its own cells, counted row by row from 0. */
  cells?: Record<string, readonly number[]>;
}

/** A pet as the pages see it. Its sheet is at `GET /api/files/sheet/<id>`. */
export interface PetInfo extends PetSummary {
  description: string;
  /** Ships with the product, so it cannot be removed. */
  bundled: boolean;
  layout: SheetLayout;
  /** Changes whenever the sheet does. */
  revision: string;
  /** Why the pet is broken. */
  problem?: string;
}

/** Its picture, if it has one, is at `GET /api/files/thumbnail/<id>`. */
export interface CatalogPet {
  id: string;
  displayName: string;
  description: string;
  installed: boolean;
}

export interface InstallProgress {
  petId: string;
  receivedBytes: number;
  totalBytes: number | null;
}

export interface InstalledPet {
  ok: true;
  petId: string;
  displayName: string;
  installed: true;
}

export interface ImportReport {
  imported: string[];
  skipped: { name: string; reason: string }[];
}

export interface Shown {
  ok: true;
  reaction?: Reaction;
  shown: boolean;
  reason?: string;
  leaseId?: string;
}

export interface MediaRequest {
  path: string;
  message?: string;
  reaction?: Reaction;
  durationMs?: number;
  clickUrl?: string;
  leaseId?: string;
}

export interface PetMethods {
  /** Holds as many pets as fit in one reply, the default always among them. `total` counts all. */
  'pets.list': Method<Empty, { ok: true; defaultPetId: string; pets: PetSummary[]; total: number }>;
  'pets.install': Method<{ petId: string }, InstalledPet>;
  'pets.install-local': Method<{ path: string; kind: 'zip' | 'folder' }, InstalledPet>;
  /** For pages, which have a file's bytes but not its path. */
  'pets.install-upload': Method<{ zipBase64: string }, InstalledPet>;
  /** Copies in the pets found in the Codex, Petdex and OpenPets app folders. */
  'pets.import': Method<Empty, ImportReport>;
  'pets.remove': Method<{ petId: string }, Empty>;
  /** Pages count from 0. */
  'pets.catalog': Method<{ page: number }, { pets: CatalogPet[]; pageCount: number }>;
  'pet.showMedia': Method<MediaRequest, Shown>;
}

import type { Reaction } from './reactions.ts';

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

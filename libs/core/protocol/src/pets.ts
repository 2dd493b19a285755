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

/** Its picture is at `GET /api/files/thumbnail/<id>` once `pets.thumbnail` says that it is ready. */
export interface CatalogPet {
  id: string;
  displayName: string;
  description: string;
  installed: boolean;
  /** The id of the installed copy, which differs when another pet had this one. */
  installedAs?: string;
}

/** Whether every word of `search` is in the pet's id, name or description. */
export function matchesSearch(
  { id, displayName, description }: Pick<CatalogPet, 'id' | 'displayName' | 'description'>,
  search: string,
): boolean {
  const text = `${id} ${displayName} ${description}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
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
  /** The pet that had this id until now. A bundled one is only hidden. */
  replaced?: { displayName: string; bundled: boolean };
  /** The id that it would have had, which a different pet keeps. */
  takenId?: string;
}

/** What an install did, with what became of any pet that had the same id. */
export function installWords({ petId, displayName, replaced, takenId }: InstalledPet): string {
  const installed = `Installed ${displayName} (${petId}).`;
  if (takenId) return `${installed} Another pet has the id ${takenId}.`;
  if (!replaced) return installed;
  return replaced.bundled
    ? `${installed} It takes the place of ${replaced.displayName} until you remove it.`
    : `${installed} It replaces ${replaced.displayName}.`;
}

export function keptWords(keptAt: string): string {
  return `The pet’s folder held files of your own, so it was moved to ${keptAt}.`;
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

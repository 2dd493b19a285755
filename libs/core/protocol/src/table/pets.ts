import * as Schema from 'effect/Schema';
import type {
  CatalogPet,
  ImportReport,
  InstallProgress,
  InstalledPet,
  PetInfo,
  PetSummary,
  Shown,
} from '../pets.ts';
import { AbsolutePath, LeaseIdText, PetId, ReactionName, shortText } from './fields.ts';
import { method } from './method.ts';

const { optional } = Schema;

/** Stands in for the address in the settings, for one call. */
const catalogUrl = optional(Schema.String);

/** Unencrypted pages, local content, script, and Windows' ways of starting programs. */
const DENIED_SCHEME =
  /^(http|ftp|smb|file|filesystem|data|blob|about|view-source|javascript|vbscript|shell|search|search-ms|ms-.*):$/;

function isClickable(link: string): boolean {
  const scheme = URL.parse(link)?.protocol;
  // One letter is a Windows drive.
  return scheme !== undefined && scheme.length > 2 && !DENIED_SCHEME.test(scheme);
}

const PackKind = Schema.Literals(['zip', 'folder']);

export const PET_METHODS = {
  'pet.showMedia': method('Shows a picture', {
    path: AbsolutePath,
    message: optional(Schema.String),
    reaction: optional(ReactionName),
    durationMs: optional(
      Schema.Finite.check(Schema.isBetween({ minimum: 1_000, maximum: 30_000 })),
    ),
    clickUrl: optional(
      shortText(2048).check(
        Schema.makeFilter(isClickable, { expected: "an https:// link or an app's own link" }),
      ),
    ),
    leaseId: optional(LeaseIdText),
  }).returns<Shown>(),
  'pets.list': method(
    'Lists as many [pets](pets.md) as fit in one reply, and counts them all',
  ).returns<{ ok: true; defaultPetId: string; pets: PetSummary[]; total: number }>(),
  'pets.describe': method('Describes every pet as it is on disk now').returns<{
    defaultPetId: string;
    pets: PetInfo[];
  }>(),
  'pets.download': method('Installs a pet from the catalog, or from another one', {
    petId: PetId,
    catalogUrl,
  }).returns<InstalledPet>(),
  'pets.downloads': method('Gives the progress of each download').returns<{
    installs: InstallProgress[];
  }>(),
  'pets.cancel-download': method('Stops the download of a pet, if there is one', { petId: PetId }),
  'pets.add': method('Installs a pet from disk. Without `kind`, what is at the path decides', {
    path: AbsolutePath,
    kind: optional(PackKind),
  }).returns<InstalledPet>(),
  'pets.install': method('Installs a pet from the catalog', {
    petId: PetId,
  }).returns<InstalledPet>(),
  'pets.install-local': method('Installs a pet from a `zip` or a `folder` on disk', {
    path: AbsolutePath,
    kind: PackKind,
  }).returns<InstalledPet>(),
  'pets.install-upload': method("Installs a pet from a zip's bytes, for pages", {
    zipBase64: Schema.String,
  }).returns<InstalledPet>(),
  'pets.import': method(
    'Copies in the pets of Codex, Petdex and the OpenPets app, or those in the given folders',
    { from: optional(Schema.Array(AbsolutePath)) },
  ).returns<ImportReport>(),
  'pets.remove': method(
    "Deletes an installed pet. Names the new default if that changes, and where the user's files went",
    { petId: Schema.String },
  ).returns<{ defaultPetId?: string; keptAt?: string }>(),
  'pets.catalog': method('Lists a page of the catalog, or of the matches in it, counting from 0', {
    page: Schema.Int.check(Schema.isGreaterThanOrEqualTo(0)),
    search: optional(Schema.String),
    catalogUrl,
  }).returns<{ pets: CatalogPet[]; pageCount: number }>(),
  'pets.thumbnail': method(
    "Starts to fetch a listed pet's picture, and says at once if it has come",
    {
      petId: PetId,
    },
  ).returns<{ state: 'loading' | 'ready' | 'absent' }>(),
};

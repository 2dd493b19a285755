import * as Schema from 'effect/Schema';
import type { CatalogPet, ImportReport, InstalledPet, PetSummary, Shown } from '../pets.ts';
import { LeaseIdText, PetId, ReactionName, shortText } from './fields.ts';
import { method } from './method.ts';

const { optional } = Schema;

// The pages compile against this table's types, and have none of Node's.
declare const process: { platform: string };
const ABSOLUTE = process.platform === 'win32' ? /^([a-z]:)?[\\/]/i : /^\//;

/** The host's working folder means nothing to a caller. */
const AbsolutePath = shortText(2048).check(
  Schema.makeFilter((path) => ABSOLUTE.test(path), { expected: 'an absolute path' }),
);

/** Unencrypted pages, local content, script, and Windows' ways of starting programs. */
const DENIED_SCHEME =
  /^(http|ftp|smb|file|filesystem|data|blob|about|view-source|javascript|vbscript|shell|search|search-ms|ms-.*):$/;

function isClickable(link: string): boolean {
  const scheme = URL.parse(link)?.protocol;
  // One letter is a Windows drive.
  return scheme !== undefined && scheme.length > 2 && !DENIED_SCHEME.test(scheme);
}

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
  'pets.install': method('Installs a pet from the catalog', {
    petId: PetId,
  }).returns<InstalledPet>(),
  'pets.install-local': method('Installs a pet from a `zip` or a `folder` on disk', {
    path: AbsolutePath,
    kind: Schema.Literals(['zip', 'folder']),
  }).returns<InstalledPet>(),
  'pets.install-upload': method("Installs a pet from a zip's bytes, for pages", {
    zipBase64: Schema.String,
  }).returns<InstalledPet>(),
  'pets.import': method(
    'Copies in the pets of Codex, Petdex and the OpenPets app',
  ).returns<ImportReport>(),
  'pets.remove': method('Deletes an installed pet', { petId: PetId }),
  'pets.catalog': method('Lists a page of the catalog, counting from 0', {
    page: Schema.Int.check(Schema.isGreaterThanOrEqualTo(0)),
  }).returns<{ pets: CatalogPet[]; pageCount: number }>(),
};

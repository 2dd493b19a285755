import type { ServedFile } from '@open-pets/host';
import {
  BUILT_IN_PET_ID,
  PET_ID_PATTERN,
  type CatalogPet,
  type InstalledPet,
  type ResultOf,
  catalogAddressProblem,
  isOnThisMachine,
  matchesSearch,
} from '@open-pets/protocol';
import * as Arr from 'effect/Array';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { type DownloadOptions, type OnProgress, download } from './download.ts';
import { PetError, attempt } from './errors.ts';
import { findPlace, hasOrigin } from './identity.ts';
import type { PetFolders } from './inspect.ts';
import { installZip } from './install.ts';
import { MAX_BYTES } from './limits.ts';
import { servedImage } from './pack/image.ts';
import { MAX_DESCRIPTION, MAX_NAME, oneLine } from './text.ts';

const Text = Schema.optional(Schema.NullOr(Schema.String));
const Entry = Schema.Struct({
  id: Schema.String.check(Schema.isPattern(PET_ID_PATTERN)),
  displayName: Schema.String,
  description: Text,
  thumbnail: Text,
  /** Version 2's name for the thumbnail. */
  preview: Text,
  zip: Schema.String,
});
const Page = Schema.Struct({ pets: Schema.Array(Schema.Unknown) });
/** Version 3 lists the addresses of its pages. Version 2 is one page. */
const Index = Schema.Union([Schema.Struct({ pages: Schema.Array(Schema.String) }), Page]);

type Page = Effect.Effect<(typeof Entry.Type)[], PetError>;

const MATCHES_PER_PAGE = 100;
const PAGES_AT_ONCE = 6;

/**
 * A link in a catalog must keep the same rule as the catalog's own address. It may lead to this
 * machine only if the catalog is on this machine too.
 */
function downloadLink(
  link: string,
  catalogUrl: string,
  options: DownloadOptions,
): Effect.Effect<Buffer, PetError> {
  const url = URL.parse(link, catalogUrl);
  const allowed =
    url &&
    !catalogAddressProblem(url.href) &&
    (!isOnThisMachine(url) || isOnThisMachine(new URL(catalogUrl)));
  if (allowed) return download(url, options);
  return new PetError(`The catalog address ${link} is refused. It must be an https:// URL.`);
}

const fetchJson = Effect.fnUntraced(function* <Value>(
  schema: Schema.Codec<Value>,
  link: string,
  catalogUrl: string,
  maxBytes: number,
) {
  const bytes = yield* downloadLink(link, catalogUrl, { maxBytes, timeoutSeconds: 5 });
  const decode = Schema.decodeEffect(Schema.fromJsonString(schema));
  return yield* Effect.mapError(
    decode(new TextDecoder().decode(bytes)),
    () => new PetError(`${link} is not a pet catalog. Check the catalog address.`),
  );
});

/** One malformed entry does not hide the rest of its page. */
const entriesOf = ({ pets }: typeof Page.Type): (typeof Entry.Type)[] =>
  pets.filter(Schema.is(Entry));

/** The catalog's pages, each of which is fetched only when it is run. */
const openCatalog = Effect.fnUntraced(function* (
  catalogUrl: string,
): Effect.fn.Return<Page[], PetError> {
  if (!catalogUrl) {
    return yield* new PetError('There is no usable catalog address. Set one in Settings.');
  }
  const index = yield* fetchJson(Index, catalogUrl, catalogUrl, MAX_BYTES.catalogIndex);
  if ('pets' in index) return [Effect.succeed(entriesOf(index))];
  return index.pages.map((link) =>
    Effect.map(fetchJson(Page, link, catalogUrl, MAX_BYTES.catalogPage), entriesOf),
  );
});

interface CatalogPage extends ResultOf<'pets.catalog'> {
  /** By pet id. Each is fetched only when it is run. */
  thumbnails: Map<string, Thumbnail>;
}

export type Thumbnail = Effect.Effect<ServedFile, PetError>;

const fetchThumbnail = Effect.fnUntraced(function* (link: string, catalogUrl: string) {
  const limits = { maxBytes: MAX_BYTES.media, timeoutSeconds: 15 };
  const bytes = yield* downloadLink(link, catalogUrl, limits);
  return yield* attempt(`show ${link}`, async () => servedImage(bytes));
});

/** Reads every page, and deals the matching entries into pages of their own. */
const matchingPages = Effect.fnUntraced(function* (pages: Page[], search: string) {
  const matches = (yield* Effect.all(pages, { concurrency: PAGES_AT_ONCE }))
    .flat()
    .filter((entry) => matchesSearch({ ...entry, description: entry.description ?? '' }, search));
  return Arr.chunksOf(matches, MATCHES_PER_PAGE).map((entries): Page => Effect.succeed(entries));
});

export const catalogPage = Effect.fnUntraced(function* (
  folders: PetFolders,
  catalogUrl: string,
  page: number,
  search = '',
): Effect.fn.Return<CatalogPage, PetError> {
  const all = yield* openCatalog(catalogUrl);
  const pages = search ? yield* matchingPages(all, search) : all;
  const entries = yield* pages[page] ?? Effect.succeed([]);
  const pets = entries.map(({ id, displayName, description }): CatalogPet => {
    const copy = findPlace(folders, id, (pet) => hasOrigin(pet, id)).existing?.info;
    const installed = copy !== undefined && !copy.bundled && !copy.broken;
    return {
      id,
      displayName: oneLine(displayName, MAX_NAME) || id,
      description: oneLine(description ?? '', MAX_DESCRIPTION),
      installed,
      installedAs: installed ? copy.id : undefined,
    };
  });
  const thumbnails = new Map<string, Thumbnail>();
  for (const { id, thumbnail, preview } of entries) {
    const link = thumbnail ?? preview;
    if (link) thumbnails.set(id, fetchThumbnail(link, catalogUrl));
  }
  return { pets, pageCount: pages.length, thumbnails };
});

const downloadPack = Effect.fnUntraced(function* (
  catalogUrl: string,
  id: string,
  onProgress?: OnProgress,
): Effect.fn.Return<Buffer, PetError> {
  if (id === BUILT_IN_PET_ID) {
    return yield* new PetError('The built-in pet is always there, and cannot be installed.');
  }
  for (const page of yield* openCatalog(catalogUrl)) {
    const entry = (yield* page).find((candidate) => candidate.id === id);
    if (!entry) continue;
    const options = { maxBytes: MAX_BYTES.zip, timeoutSeconds: 120, onProgress };
    return yield* downloadLink(entry.zip, catalogUrl, options);
  }
  return yield* new PetError(
    `The catalog has no pet with the id ${id}. "openpets pets catalog" lists them.`,
  );
});

/** `cancellation` stops the download by failing. Once the pack has arrived, it is too late. */
export function installFromCatalog(
  folders: PetFolders,
  catalogUrl: string,
  id: string,
  onProgress?: OnProgress,
  cancellation: Effect.Effect<never, PetError> = Effect.never,
): Effect.Effect<InstalledPet, PetError> {
  return Effect.flatMap(
    Effect.raceFirst(downloadPack(catalogUrl, id, onProgress), cancellation),
    (zip) => installZip(folders, zip, id),
  );
}

import {
  HostConfig,
  type HostError,
  NoParams,
  Router,
  SettingsStore,
  View,
  matching,
} from '@open-pets/host';
import { type InstallProgress, type InstalledPet, PET_ID_PATTERN } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type { Thumbnail } from './catalog.ts';
import { PetError } from './errors.ts';
import type * as Pets from './index.ts';
import { PetsOnDisk } from './library.ts';
import { AbsolutePath, asHostError } from './wire.ts';

/** The pages hear of a download once for each of these. */
const PROGRESS_STEP_BYTES = 64 * 1024;

const OnePet = Schema.Struct({ petId: matching(PET_ID_PATTERN) });
const LocalPack = Schema.Struct({ path: AbsolutePath, kind: Schema.Literals(['zip', 'folder']) });
const Upload = Schema.Struct({ zipBase64: Schema.String });
const PageNumber = Schema.Struct({ page: Schema.Int.check(Schema.isGreaterThanOrEqualTo(0)) });

/** The zip reader and the catalog are loaded on first use, to keep the host's start quick. */
const withPets = <Value, Failure>(
  use: (pets: typeof Pets) => Effect.Effect<Value, Failure>,
): Effect.Effect<Value, Failure> =>
  Effect.flatMap(
    Effect.promise(() => import('./index.ts')),
    use,
  );

/** The methods that add and remove pets. */
export const installMethods = Effect.gen(function* () {
  const { machine } = yield* HostConfig;
  const router = yield* Router;
  const view = yield* View;
  const settings = yield* SettingsStore;
  const { folders, refresh } = yield* PetsOnDisk;
  /** Pages may load nothing from the network, so the host fetches these for them. */
  const listedThumbnails = new Map<string, Thumbnail>();

  const install = (
    use: (pets: typeof Pets) => Effect.Effect<InstalledPet, PetError>,
  ): Effect.Effect<InstalledPet, HostError> =>
    withPets(use).pipe(
      Effect.tap(({ petId }) => Effect.sync(() => refresh([petId]))),
      asHostError('install_failed'),
    );

  function showProgress(petId: string, progress?: InstallProgress): void {
    const others = view.current().installs.filter((other) => other.petId !== petId);
    view.publish({ installs: progress ? [...others, progress] : others });
  }

  router.method('pets.install', OnePet, ({ petId }) => {
    let nextReportAt = 0;
    const onProgress = (receivedBytes: number, totalBytes: number | null): void => {
      if (receivedBytes < nextReportAt) return;
      nextReportAt = receivedBytes + PROGRESS_STEP_BYTES;
      showProgress(petId, { petId, receivedBytes, totalBytes });
    };
    const { catalogUrl } = settings.current();
    return install((pets) => pets.installFromCatalog(folders, catalogUrl, petId, onProgress)).pipe(
      Effect.ensuring(Effect.sync(() => showProgress(petId))),
    );
  });

  router.method('pets.install-local', LocalPack, ({ path, kind }) =>
    install((pets) => pets.installPath(folders, path, kind)),
  );

  router.method('pets.install-upload', Upload, ({ zipBase64 }) =>
    install((pets) => pets.installZip(folders, Buffer.from(zipBase64, 'base64'))),
  );

  router.method('pets.import', NoParams, () =>
    withPets((pets) => pets.importPets(folders, machine)).pipe(
      Effect.tap(({ imported }) => Effect.sync(() => refresh(imported))),
    ),
  );

  router.method('pets.catalog', PageNumber, ({ page }) =>
    withPets((pets) => pets.catalogPage(folders, settings.current().catalogUrl, page)).pipe(
      Effect.map(({ thumbnails, ...result }) => {
        for (const [id, thumbnail] of thumbnails) listedThumbnails.set(id, thumbnail);
        return result;
      }),
      asHostError('request_failed'),
    ),
  );

  router.files('thumbnail', (id) =>
    asHostError('request_failed')(
      listedThumbnails.get(id) ??
        Effect.fail(new PetError({ message: 'No catalog page has listed a picture of that pet.' })),
    ),
  );

  router.method(
    'pets.remove',
    OnePet,
    Effect.fnUntraced(function* ({ petId }) {
      const changes = yield* withPets((pets) =>
        pets.removePet(folders, petId, settings.current()),
      ).pipe(asHostError('request_failed'));
      if (changes) yield* settings.update(changes);
      refresh([petId]);
      return {};
    }),
  );
});

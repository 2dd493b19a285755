import {
  HostConfig,
  type HostError,
  Router,
  SettingsStore,
  type SomeHandlers,
  View,
} from '@open-pets/host';
import type { InstallProgress, InstalledPet } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { Thumbnail } from './catalog.ts';
import { PetError } from './errors.ts';
import type * as Pets from './index.ts';
import { PetsOnDisk } from './library.ts';
import { asHostError } from './wire.ts';

/** The pages hear of a download once for each of these. */
const PROGRESS_STEP_BYTES = 64 * 1024;

/** The zip reader and the catalog are loaded on first use, to keep the host's start quick. */
const withPets = <Value, Failure>(
  use: (pets: typeof Pets) => Effect.Effect<Value, Failure>,
): Effect.Effect<Value, Failure> =>
  Effect.flatMap(
    Effect.promise(() => import('./index.ts')),
    use,
  );

/** The methods that add and remove pets. */
export const installHandlers = Effect.gen(function* () {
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

  function installFromCatalog(petId: string): Effect.Effect<InstalledPet, HostError> {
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
  }

  router.files('thumbnail', (id) =>
    asHostError('request_failed')(
      listedThumbnails.get(id) ??
        Effect.fail(new PetError({ message: 'No catalog page has listed a picture of that pet.' })),
    ),
  );

  return {
    'pets.install': ({ petId }) => installFromCatalog(petId),
    'pets.install-local': ({ path, kind }) =>
      install((pets) => pets.installPath(folders, path, kind)),
    'pets.install-upload': ({ zipBase64 }) =>
      install((pets) => pets.installZip(folders, Buffer.from(zipBase64, 'base64'))),
    'pets.import': () =>
      withPets((pets) => pets.importPets(folders, machine)).pipe(
        Effect.tap(({ imported }) => Effect.sync(() => refresh(imported))),
      ),
    'pets.catalog': ({ page }) =>
      withPets((pets) => pets.catalogPage(folders, settings.current().catalogUrl, page)).pipe(
        Effect.map(({ thumbnails, ...result }) => {
          for (const [id, thumbnail] of thumbnails) listedThumbnails.set(id, thumbnail);
          return result;
        }),
        asHostError('request_failed'),
      ),
    'pets.remove': Effect.fnUntraced(function* ({ petId }) {
      const changes = yield* withPets((pets) =>
        pets.removePet(folders, petId, settings.current()),
      ).pipe(asHostError('request_failed'));
      if (changes) yield* settings.update(changes);
      refresh([petId]);
      return {};
    }),
  } satisfies SomeHandlers;
});

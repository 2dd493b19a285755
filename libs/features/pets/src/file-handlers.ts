import {
  HostConfig,
  type HostError,
  Router,
  SettingsStore,
  type SomeHandlers,
  View,
} from '@open-pets/host';
import {
  BUILT_IN_PET_ID,
  type InstallProgress,
  type InstalledPet,
  type ParamsOf,
} from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { Thumbnail } from './catalog.ts';
import type * as Pets from './changes.ts';
import { PetError } from './errors.ts';
import { foreignFolders } from './foreign-folders.ts';
import { inspectPets } from './inspect.ts';
import { PetsOnDisk } from './library.ts';
import { asHostError } from './wire.ts';

/** The pages are told of a download's progress each time that this many more bytes have arrived. */
const PROGRESS_STEP_BYTES = 64 * 1024;

const withPets = <Value, Failure>(
  use: (pets: typeof Pets) => Effect.Effect<Value, Failure>,
): Effect.Effect<Value, Failure> =>
  Effect.flatMap(
    Effect.promise(() => import('./changes.ts')),
    use,
  );

/** The methods that need only the pets' files, and so also work while the host is stopped. */
export const petFileHandlers = Effect.gen(function* () {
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

  const addFromDisk = ({ path, kind }: ParamsOf<'pets.add'>) =>
    install((pets) => pets.installPath(folders, path, kind));

  function showProgress(petId: string, progress?: InstallProgress): void {
    const others = view.current().installs.filter((other) => other.petId !== petId);
    view.publish({ installs: progress ? [...others, progress] : others });
  }

  function download(
    petId: string,
    catalogUrl = settings.current().catalogUrl,
  ): Effect.Effect<InstalledPet, HostError> {
    let nextReportAt = 0;
    const onProgress = (receivedBytes: number, totalBytes: number | null): void => {
      if (receivedBytes < nextReportAt) return;
      nextReportAt = receivedBytes + PROGRESS_STEP_BYTES;
      showProgress(petId, { petId, receivedBytes, totalBytes });
    };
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
    'pets.describe': () =>
      Effect.sync(() => {
        const pets = inspectPets(folders).map(({ info }) => info);
        const chosen = settings.current().defaultPetId;
        const isUsable = pets.some(({ id, broken }) => id === chosen && !broken);
        return { defaultPetId: isUsable ? chosen : BUILT_IN_PET_ID, pets };
      }),
    'pets.download': ({ petId, catalogUrl }) => download(petId, catalogUrl),
    'pets.downloads': () => Effect.sync(() => ({ installs: view.current().installs })),
    'pets.add': addFromDisk,
    // Commands avoid these two, because the existing OpenPets app would answer them as well.
    'pets.install': ({ petId }) => download(petId),
    'pets.install-local': addFromDisk,
    'pets.install-upload': ({ zipBase64 }) =>
      install((pets) => pets.installZip(folders, Buffer.from(zipBase64, 'base64'))),
    'pets.import': ({ from = foreignFolders(machine) }) =>
      withPets((pets) => pets.importPets(folders, from)).pipe(
        Effect.tap(({ imported }) => Effect.sync(() => refresh(imported))),
      ),
    'pets.catalog': ({ page, catalogUrl = settings.current().catalogUrl }) =>
      withPets((pets) => pets.catalogPage(folders, catalogUrl, page)).pipe(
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
      return changes ?? {};
    }),
  } satisfies SomeHandlers;
});

import { once } from 'node:events';
import {
  HostConfig,
  type HostError,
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
import type * as Pets from './changes.ts';
import { PetError } from './errors.ts';
import { foreignFolders } from './foreign-folders.ts';
import { inspectPets } from './inspect.ts';
import { PetsOnDisk } from './library.ts';
import { makeThumbnails } from './thumbnails.ts';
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
  const view = yield* View;
  const settings = yield* SettingsStore;
  const { folders, refresh } = yield* PetsOnDisk;
  const thumbnails = yield* makeThumbnails;
  /** Has an event, named by the pet's id, for each download that is cancelled. */
  const cancellations = new EventTarget();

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

  /** Fails when somebody cancels the download of this pet. */
  const cancellationOf = Effect.fnUntraced(function* (petId: string) {
    yield* Effect.promise((signal) => once(cancellations, petId, { signal }));
    return yield* new PetError(`The download of ${petId} was cancelled.`);
  });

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
    return install((pets) =>
      pets.installFromCatalog(folders, catalogUrl, petId, onProgress, cancellationOf(petId)),
    ).pipe(Effect.ensuring(Effect.sync(() => showProgress(petId))));
  }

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
    'pets.cancel-download': ({ petId }) =>
      Effect.sync(() => cancellations.dispatchEvent(new Event(petId))),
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
    'pets.catalog': ({ page, search, catalogUrl = settings.current().catalogUrl }) =>
      withPets((pets) => pets.catalogPage(folders, catalogUrl, page, search)).pipe(
        Effect.map(({ thumbnails: listed, ...result }) => {
          thumbnails.list(listed);
          return result;
        }),
        asHostError('request_failed'),
      ),
    'pets.thumbnail': ({ petId }) => thumbnails.ask(petId),
    'pets.remove': Effect.fnUntraced(function* ({ petId }) {
      const removed = yield* withPets((pets) =>
        pets.removePet(folders, petId, settings.current()),
      ).pipe(asHostError('request_failed'));
      if (removed.defaultPetId) yield* settings.update({ defaultPetId: removed.defaultPetId });
      refresh([petId]);
      return removed;
    }),
  } satisfies SomeHandlers;
});

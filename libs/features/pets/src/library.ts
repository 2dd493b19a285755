import { isDeepStrictEqual } from 'node:util';
import { HostConfig, PetLibrary, View, makeListeners } from '@open-pets/host';
import type { PetInfo } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { type PetFolders, inspectPet, petFolders, petIds } from './inspect.ts';
import { watchSubfolders } from './watch.ts';

export class PetsOnDisk extends Context.Service<
  PetsOnDisk,
  {
    folders: PetFolders;
    /** Looks at the disk for new pets, and again at the known ones, or at only these of them. */
    refresh(ids?: readonly string[]): void;
  }
>()('PetsOnDisk') {}

const watchPets = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  const view = yield* View;
  const folders = petFolders(machine, dist);
  const { emit, subscribe } = makeListeners<void>();
  let pets = new Map<string, PetInfo>();

  function refresh(ids?: readonly string[]): void {
    const stale = new Set(ids ?? pets.keys());
    const found = petIds(folders).flatMap(
      (id) => (stale.has(id) ? undefined : pets.get(id)) ?? inspectPet(folders, id)?.info ?? [],
    );
    if (isDeepStrictEqual(found, [...pets.values()])) return;
    pets = new Map(found.map((pet) => [pet.id, pet]));
    view.publish({ pets: found });
    emit();
  }

  yield* watchSubfolders(folders.installed, refresh);
  refresh();
  return Context.make(PetsOnDisk, { folders, refresh }).pipe(
    Context.add(PetLibrary, { pets: () => pets, onChange: subscribe }),
  );
});

/** Keeps the host's `PetLibrary` up to date, whoever changes the files. It is built before the stage. */
export const petsLayer = Layer.effectContext(watchPets);

import { isDeepStrictEqual } from 'node:util';
import type { PetInfo } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from '../config.ts';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { View } from '../view.ts';
import { type PetFolders, inspectPet, petFolders, petIds } from './inspect.ts';
import { watchSubfolders } from './watch.ts';

interface PetLibraryService {
  folders: PetFolders;
  /** Every pet by id, the built-in one always among them. */
  pets(): ReadonlyMap<string, PetInfo>;
  /** Looks at the disk for new pets, and again at the known ones, or at only these of them. */
  refresh(ids?: readonly string[]): void;
  /** A pet came, went, broke or was mended. */
  onChange: Subscribe<void>;
}

const makePetLibrary = Effect.gen(function* () {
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
  return { folders, pets: () => pets, refresh, onChange: subscribe };
});

/** The pets on disk, kept up to date whoever changes them. */
export class PetLibrary extends Context.Service<PetLibrary, PetLibraryService>()('PetLibrary') {
  static readonly layer = Layer.effect(PetLibrary, makePetLibrary);
}

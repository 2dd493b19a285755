import { BUILT_IN_PET_ID, type PetInfo } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { View } from '../view.ts';

interface PetLibraryService {
  /** Every pet by id, the built-in one always among them. */
  pets(): ReadonlyMap<string, PetInfo>;
  /** A pet came, went, broke or was mended. */
  onChange: Subscribe<void>;
}

const makePetLibrary = Effect.gen(function* () {
  const builtIn: PetInfo = {
    id: BUILT_IN_PET_ID,
    displayName: 'OpenPets',
    description: '',
    builtIn: true,
    bundled: true,
    broken: false,
    layout: { cellWidth: 192, cellHeight: 208, columns: 8, rows: 9 },
    revision: '1',
  };
  const pets = new Map([[builtIn.id, builtIn]]);
  (yield* View).publish({ pets: [builtIn] });
  return { pets: () => pets, onChange: makeListeners<void>().subscribe };
});

export class PetLibrary extends Context.Service<PetLibrary, PetLibraryService>()('PetLibrary') {
  static readonly layer = Layer.effect(PetLibrary, makePetLibrary);
}

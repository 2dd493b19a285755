import { readFile } from 'node:fs/promises';
import { PetLibrary, Router, SettingsStore, type SomeHandlers, Stage, View } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import { attempt, refuse } from './errors.ts';
import { inspectPet } from './inspect.ts';
import { petFileHandlers } from './file-handlers.ts';
import { PetsOnDisk } from './library.ts';
import { listing } from './listing.ts';
import { mediaHandlers } from './media.ts';
import { asHostError } from './wire.ts';

export { petsLayer } from './library.ts';

const libraryHandlers = Effect.gen(function* () {
  const router = yield* Router;
  const { folders, refresh } = yield* PetsOnDisk;
  const library = yield* PetLibrary;
  const stage = yield* Stage;

  router.files('sheet', (id) =>
    attempt(`read the sheet of ${id}`, async () => {
      const { sheet } = inspectPet(folders, id) ?? {};
      if (sheet) return { contentType: sheet.contentType, bytes: await readFile(sheet.path) };
      refresh([id]);
      return refuse('the pet is broken or gone.');
    }).pipe(asHostError('request_failed')),
  );

  return {
    'pets.list': () =>
      Effect.sync(() => {
        refresh();
        return listing([...library.pets().values()], stage.defaultSeat().pet.id);
      }),
  } satisfies SomeHandlers;
});

/** Tells the user why the built-in pet stands in for the one that they chose. */
const explainBrokenDefault = Effect.gen(function* () {
  const library = yield* PetLibrary;
  const settings = yield* SettingsStore;
  const view = yield* View;

  function explain(): void {
    const pet = library.pets().get(settings.current().defaultPetId);
    const isReplaced = pet?.broken && !pet.builtIn;
    view.setProblem(
      'default-pet',
      isReplaced
        ? `${pet.displayName} is broken, so the built-in pet stands in: ${pet.problem}`
        : undefined,
    );
  }

  explain();
  yield* library.onChange(explain);
  yield* settings.onChange(explain);
});

export const petsHandlers = Effect.gen(function* () {
  yield* explainBrokenDefault;
  return { ...(yield* libraryHandlers), ...(yield* petFileHandlers), ...(yield* mediaHandlers) };
});

import { dataPath } from '@open-pets/protocol/paths';
import { PointSchema } from '@open-pets/protocol/table';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import type { SomeHandlers } from '../router.ts';
import { storedFile } from '../stored-file.ts';
import { View } from '../view.ts';

const MAX_PLACES = 256;

const Places = Schema.Struct({ places: Schema.Record(Schema.String, PointSchema) });

/** Keeps where the user has put each pet, for the desktop shell. */
export const placeHandlers = Effect.gen(function* () {
  const view = yield* View;
  const run = yield* FiberSet.makeRuntime();
  const file = storedFile(dataPath((yield* HostConfig).machine, 'places.json'), 1, Places);

  const read = file.read.pipe(
    Effect.tap(() => Effect.sync(() => view.setProblem('places'))),
    Effect.tapError(({ message }) => Effect.sync(() => view.setProblem('places', message))),
    Effect.map((stored) => stored ?? { places: {} }),
  );

  yield* view.subscribe((message) => {
    if (!('signal' in message) || message.signal.kind !== 'reset-position') return;
    run(Effect.ignore(file.write({ places: {} })));
  });

  return {
    'places.list': () => read,
    'places.save': Effect.fnUntraced(function* ({ key, place }) {
      const others = Object.entries((yield* read).places).filter(([other]) => other !== key);
      const latest = [...others, [key, place] as const].slice(-MAX_PLACES);
      yield* file.write({ places: Object.fromEntries(latest) });
    }),
  } satisfies SomeHandlers;
});

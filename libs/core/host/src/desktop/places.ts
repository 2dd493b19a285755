import { dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import { Router } from '../router.ts';
import { NoParams, matching } from '../schemas.ts';
import { storedFile } from '../stored-file.ts';
import { View } from '../view.ts';

const MAX_PLACES = 256;

const Point = Schema.Struct({ x: Schema.Int, y: Schema.Int });
const Places = Schema.Struct({ places: Schema.Record(Schema.String, Point) });

/** Keeps where the user has put each pet, for the desktop shell. */
export const placeMethods = Effect.gen(function* () {
  const router = yield* Router;
  const view = yield* View;
  const run = yield* FiberSet.makeRuntime();
  const file = storedFile(dataPath((yield* HostConfig).machine, 'places.json'), 1, Places);

  const read = file.read.pipe(
    Effect.tap(() => Effect.sync(() => view.setProblem('places'))),
    Effect.tapError(({ message }) => Effect.sync(() => view.setProblem('places', message))),
    Effect.map((stored) => stored ?? { places: {} }),
  );

  router.method('places.list', NoParams, () => read);
  router.method(
    'places.save',
    Schema.Struct({ key: matching(/^[\w@-]{1,128}$/), place: Point }),
    Effect.fnUntraced(function* ({ key, place }) {
      const others = Object.entries((yield* read).places).filter(([other]) => other !== key);
      const latest = [...others, [key, place] as const].slice(-MAX_PLACES);
      yield* file.write({ places: Object.fromEntries(latest) });
      return {};
    }),
  );
  yield* view.subscribe((message) => {
    if (!('signal' in message) || message.signal.kind !== 'reset-position') return;
    run(Effect.ignore(file.write({ places: {} })));
  });
});

// The relay: the program that a link runs on the far machine. It attaches to that machine's host.
// Where there is none, it stands in for one, until a real one starts.
import {
  HostConfig,
  type HostServices,
  type SomeHandlers,
  StartError,
  hostLayer,
  startServing,
} from '@open-pets/host';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as Scope from 'effect/Scope';
import { openPipe } from './pipe.ts';
import { noPets, standInHandlers } from './stand-in.ts';
import { Watchers } from './watchers.ts';

const PAUSE_MS = 50;

const tooOld = new StartError({
  message:
    'The OpenPets that runs on that machine knows no links. Upgrade it there, and start it again.',
});

/** Runs until the link has gone. `features` and `handlers` are what a stand-in needs for the jump. */
export const runRelay = Effect.fnUntraced(function* <Features>(
  features: Layer.Layer<Features, never, HostServices | HostConfig>,
  handlers: Effect.Effect<
    SomeHandlers,
    never,
    NoInfer<Features> | HostServices | HostConfig | Scope.Scope
  >,
) {
  const pipe = openPipe((yield* HostConfig).machine);
  const services = Layer.provideMerge(Layer.mergeAll(Watchers.layer, features), hostLayer(noPets));

  const standIn = Effect.gen(function* () {
    const hostStarts = yield* Deferred.make<void>();
    const allHandlers = Effect.gen(function* () {
      return {
        ...(yield* standInHandlers),
        ...(yield* handlers),
        'links.make-way': () =>
          Effect.andThen(Deferred.succeed(hostStarts, undefined), Effect.never),
      } satisfies SomeHandlers;
    });
    yield* startServing<Features | Watchers>(services, allHandlers, { displacesRelay: false });
    yield* Effect.race(pipe.carry, Deferred.await(hostStarts));
  }).pipe(
    Effect.scoped,
    Effect.catchTag('AlreadyRunning', () => Effect.void),
  );

  const round = Effect.gen(function* () {
    const parting = yield* pipe.carry;
    if (parting === 'refused') return yield* tooOld;
    if (parting === 'nobody') yield* standIn;
    yield* Effect.sleep(PAUSE_MS);
  });

  yield* Effect.raceFirst(Effect.forever(round), pipe.linkEnds);
});

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig } from '@open-pets/host';
import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as Scope from 'effect/Scope';
import { Companions } from './handlers.ts';
import type * as ManagerBundle from './manager.ts';
import { anyPluginEnabled } from './record.ts';
import { stageManager } from './staging.ts';

export { companionHandlers } from './handlers.ts';

/** Loads the manager's bundle and runs `start` when the result is first needed, in the present scope. */
const onFirstUse = Effect.fnUntraced(function* <Value, Services>(
  start: (
    make: typeof ManagerBundle.makeManager,
  ) => Effect.Effect<Value, never, Services | Scope.Scope>,
) {
  const path = join((yield* HostConfig).dist, 'plugins', 'manager.cjs');
  const services = yield* Effect.context<Services | Scope.Scope>();
  const load = Effect.suspend(() =>
    start((createRequire(path)(path) as typeof ManagerBundle).makeManager),
  );
  return yield* Effect.cached(Effect.provideContext(load, services));
});

export const companionsLayer = Layer.effect(
  Companions,
  Effect.gen(function* () {
    const { machine } = yield* HostConfig;
    let loaded: ManagerBundle.PluginManager | undefined;
    const load = Effect.tap(yield* onFirstUse(stageManager), ({ manager }) =>
      Effect.sync(() => (loaded = manager)),
    );

    const startEnabled = Effect.suspend(() =>
      anyPluginEnabled(machine)
        ? Effect.flatMap(load, ({ manager }) => manager.refresh)
        : Effect.void,
    );
    yield* Effect.forkScoped(Effect.catchCause(startEnabled, Effect.logError));
    return Companions.of({ load, tell: (news) => loaded?.runs.tell(news) });
  }),
);

/** Works on the plugins' files and starts none of them. */
export const companionsWithoutHost = Layer.effect(
  Companions,
  Effect.gen(function* () {
    const { machine, dist } = yield* HostConfig;
    const ignore = (): void => undefined;
    const ports = {
      machine,
      dist,
      startsPlugins: false,
      perform: ignore,
      changed: ignore,
      news: () => [],
    };
    const load = yield* onFirstUse((make) =>
      Effect.map(make(ports), (manager) => ({
        manager,
        publish: Effect.sync(() => manager.view(DEFAULT_SETTINGS)),
      })),
    );
    return Companions.of({ load, tell: ignore });
  }),
);

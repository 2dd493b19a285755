import { HostConfig } from '@open-pets/host';
import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { Companions } from './handlers.ts';
import { onFirstUse } from './on-first-use.ts';

export { companionHandlers } from './handlers.ts';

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
      locale: () => undefined,
      openDriver: () => Effect.die('No plugin runs without a host.'),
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

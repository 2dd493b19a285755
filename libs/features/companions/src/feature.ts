import { HostConfig } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { Companions } from './handlers.ts';
import type { PluginManager } from './manager.ts';
import { onFirstUse } from './on-first-use.ts';
import { anyPluginEnabled } from './record.ts';
import { stageManager } from './staging.ts';

export { companionHandlers } from './handlers.ts';

export const companionsLayer = Layer.effect(
  Companions,
  Effect.gen(function* () {
    const { machine } = yield* HostConfig;
    let loaded: PluginManager | undefined;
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

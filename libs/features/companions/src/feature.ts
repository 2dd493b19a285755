import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig, HostError, Router, type SomeHandlers, View } from '@open-pets/host';
import type { Empty } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type * as ManagerBundle from './manager.ts';
import { anyPluginEnabled } from './record.ts';
import { stageManager } from './staging.ts';

type Manager = ManagerBundle.PluginManager;

/** Adds the plugin methods. Everything behind them is loaded when it is first needed. */
export const companionHandlers = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  const router = yield* Router;
  const view = yield* View;
  let loaded: Manager | undefined;

  const load = Effect.gen(function* () {
    const path = join(dist, 'plugins', 'manager.cjs');
    const staged = yield* stageManager(
      (createRequire(path)(path) as typeof ManagerBundle).PluginManager,
    );
    loaded = staged.manager;
    return staged;
  });
  const services = yield* Effect.context<Effect.Services<typeof load>>();
  const staged = yield* Effect.cached(Effect.provideContext(load, services));

  const ask = <Result>(work: (manager: Manager) => Result | Promise<Result>) =>
    Effect.flatMap(staged, ({ manager }) =>
      Effect.tryPromise({
        try: async () => work(manager),
        catch: (cause) =>
          new HostError({ code: 'request_failed', message: (cause as Error).message }),
      }),
    );
  /** The pages have the outcome before the caller has the answer. */
  const act = (work: (manager: Manager) => unknown): Effect.Effect<Empty, HostError> =>
    ask(work).pipe(Effect.andThen(Effect.flatMap(staged, ({ publish }) => publish)), Effect.as({}));
  const change = (edit: (library: Manager['library']) => void): Effect.Effect<Empty, HostError> =>
    act((manager) => manager.refresh(() => edit(manager.library)));

  const refresh = act((manager) => manager.refresh());
  router.files('plugin-asset', (file) => ask((manager) => manager.asset(file)));

  const startEnabled = Effect.suspend(() => (anyPluginEnabled(machine) ? refresh : Effect.void));
  yield* Effect.forkScoped(Effect.catchCause(startEnabled, Effect.logError));

  return {
    'plugins.list': () => Effect.map(refresh, () => view.current().plugins),
    'plugins.enable': ({ pluginId, approved }) =>
      change((library) => library.enable(pluginId, approved)),
    'plugins.disable': ({ pluginId }) => change((library) => library.disable(pluginId)),
    'plugins.configure': ({ pluginId, values }) =>
      change((library) => library.configure(pluginId, values)),
    'plugins.remove': ({ pluginId }) => act((manager) => manager.remove(pluginId)),
    'plugins.logs': ({ pluginId }) => ask((manager) => ({ lines: manager.logs(pluginId) })),
    'plugins.run': ({ pluginId, commandId, values }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'runCommand', args: [commandId, values] })),
    'plugins.pick': ({ pluginId, entryId }) => act((manager) => manager.pick(pluginId, entryId)),
    'plugins.close-form': () => act((manager) => manager.showForm(undefined)),
    'plugins.answer': ({ pluginId, bubbleId, answer }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'answerBubble', args: [bubbleId, answer] })),
    'plugins.pet-event': (click) =>
      Effect.as(
        Effect.sync(() => loaded?.runs.tell({ kind: 'pet-event', ...click })),
        {},
      ),
  } satisfies SomeHandlers;
});

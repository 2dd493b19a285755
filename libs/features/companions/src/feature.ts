import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig, HostError, NoParams, Router, View, shortText } from '@open-pets/host';
import { type Empty, PLUGIN_PET_EVENTS } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type * as ManagerBundle from './manager.ts';
import { anyPluginEnabled } from './record.ts';
import { stageManager } from './staging.ts';

type Manager = ManagerBundle.PluginManager;

const Id = shortText(200);
const Values = Schema.Record(Schema.String, Schema.Unknown);
const Answer = Schema.Union([
  Schema.Struct({ kind: Schema.Literal('action'), actionId: Id }),
  Schema.Struct({ kind: Schema.Literal('submit'), values: Values }),
  Schema.Struct({ kind: Schema.Literal('close') }),
]);
const ForPlugin = Schema.Struct({ pluginId: Id });
const { fields } = ForPlugin;

/** Adds the plugin methods. Everything behind them is loaded when it is first needed. */
export const companionsFeature = Effect.gen(function* () {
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
  router.method('plugins.list', NoParams, () => Effect.map(refresh, () => view.current().plugins));
  router.method(
    'plugins.enable',
    Schema.Struct({ ...fields, approved: Schema.mutable(Schema.Array(Id)) }),
    ({ pluginId, approved }) => change((library) => library.enable(pluginId, approved)),
  );
  router.method('plugins.disable', ForPlugin, ({ pluginId }) =>
    change((library) => library.disable(pluginId)),
  );
  router.method('plugins.configure', Schema.Struct({ ...fields, values: Values }), (params) =>
    change((library) => library.configure(params.pluginId, params.values)),
  );
  router.method('plugins.remove', ForPlugin, ({ pluginId }) =>
    act((manager) => manager.remove(pluginId)),
  );
  router.method('plugins.logs', ForPlugin, ({ pluginId }) =>
    ask((manager) => ({ lines: manager.logs(pluginId) })),
  );
  router.method(
    'plugins.run',
    Schema.Struct({ ...fields, commandId: Id, values: Schema.optional(Values) }),
    ({ pluginId, commandId, values }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'runCommand', args: [commandId, values] })),
  );
  router.method('plugins.pick', Schema.Struct({ ...fields, entryId: Id }), (params) =>
    act((manager) => manager.pick(params.pluginId, params.entryId)),
  );
  router.method('plugins.close-form', NoParams, () =>
    act((manager) => manager.showForm(undefined)),
  );
  router.method(
    'plugins.answer',
    Schema.Struct({ ...fields, bubbleId: Id, answer: Answer }),
    ({ pluginId, bubbleId, answer }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'answerBubble', args: [bubbleId, answer] })),
  );
  router.method(
    'plugins.pet-event',
    Schema.Struct({ event: Schema.Literals(PLUGIN_PET_EVENTS), petId: Id }),
    (click) =>
      Effect.as(
        Effect.sync(() => loaded?.runs.tell({ kind: 'pet-event', ...click })),
        {},
      ),
  );
  router.files('plugin-asset', (file) => ask((manager) => manager.asset(file)));

  const startEnabled = Effect.suspend(() => (anyPluginEnabled(machine) ? refresh : Effect.void));
  yield* Effect.forkScoped(Effect.catchCause(startEnabled, Effect.logError));
});

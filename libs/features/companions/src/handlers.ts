import { type Refusable, Router, type SomeHandlers } from '@open-pets/host';
import type { PluginsView } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import type { PluginManager } from './manager.ts';
import type { News } from './messages.ts';

export class Companions extends Context.Service<
  Companions,
  {
    /** Loads the manager if need be. `publish` shows its state on the pages, and gives that state. */
    load: Effect.Effect<{ manager: PluginManager; publish: Effect.Effect<PluginsView> }>;
    /**
     * Tells the running plugins. If the manager is not loaded, no plugin is running, so it does
     * nothing.
     */
    tell(news: News): void;
  }
>()('Companions') {}

export const companionHandlers = Effect.gen(function* () {
  const { load, tell } = yield* Companions;

  /** Does the work, and publishes the new state to the pages before the caller is answered. */
  const act = (work: (manager: PluginManager) => Refusable<unknown>) =>
    Effect.flatMap(load, ({ manager, publish }) => Effect.andThen(work(manager), publish));

  (yield* Router).files('plugin-asset', (file) =>
    Effect.flatMap(load, ({ manager }) => manager.asset(file)),
  );

  return {
    'plugins.list': () => act(({ refresh }) => refresh),
    'plugins.add': ({ folder, approved }) =>
      act(({ change, library }) => change(library.add(folder, approved))),
    'plugins.enable': ({ pluginId, approved }) =>
      act(({ change, library }) => change(library.enable(pluginId, approved))),
    'plugins.await-start': ({ pluginId }) => act(({ awaitStart }) => awaitStart(pluginId)),
    'plugins.disable': ({ pluginId }) =>
      act(({ change, library }) => change(library.disable(pluginId))),
    'plugins.configure': ({ pluginId, values }) =>
      act(({ change, library }) => change(library.configure(pluginId, values))),
    'plugins.remove': ({ pluginId }) => act(({ remove }) => remove(pluginId)),
    'plugins.logs': ({ pluginId }) =>
      Effect.map(load, ({ manager }) => ({ lines: manager.logs(pluginId) })),
    'plugins.run': ({ pluginId, commandId, values }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'runCommand', args: [commandId, values] })),
    'plugins.pick': ({ pluginId, entryId }) => act(({ pick }) => pick(pluginId, entryId)),
    'plugins.close-form': () => act(({ showForm }) => showForm(undefined)),
    'plugins.answer': ({ pluginId, bubbleId, answer }) =>
      act(({ runs }) => runs.order(pluginId, { method: 'answerBubble', args: [bubbleId, answer] })),
    'plugins.theme': ({ theme }) => Effect.sync(() => tell({ kind: 'theme', theme })),
    'plugins.pet-event': (click) => Effect.sync(() => tell({ kind: 'pet-event', ...click })),
  } satisfies SomeHandlers;
});

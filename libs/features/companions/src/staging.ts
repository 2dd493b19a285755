import {
  Alerts,
  type Decoration,
  HostConfig,
  PetMotion,
  SettingsStore,
  Stage,
  View,
  whenDue,
} from '@open-pets/host';
import type { Notification } from '@open-pets/plugin-sdk';
import { DEFAULT_PET_HANDLE, type HostView, type PluginsView } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import type { ManagerPorts, PluginManager, makeManager } from './manager.ts';
import type { News } from './messages.ts';

/** However busy plugins are, the pages get at most one update in this time. */
const FRAME_MS = 50;

/**
 * What the plugins must hear when `changed` changes in the view. The pets come first, since a
 * session names its pet.
 */
function newsIn(view: HostView, changed: Partial<HostView> = view): News[] {
  const news: News[] = [];
  if (changed.stage) {
    const pets = view.stage.map(({ petId, reaction, hidden, needsYou }) => ({
      id: petId,
      name: view.pets.find(({ id }) => id === petId)?.displayName ?? petId,
      currentAnimation: reaction,
      visible: !hidden,
      needsYou,
    }));
    news.push({ kind: 'pets', pets });
  }
  if (changed.sessions || changed.settings) {
    const { doNotDisturb } = view.settings;
    const sessions = view.sessions.map((row) => ({ ...row, silenced: row.muted || doNotDisturb }));
    news.push({ kind: 'sessions', sessions });
  }
  return news;
}

function decorationFor({ plugins, openForm }: PluginsView): Decoration {
  const surfaces = plugins.flatMap(({ surface }) => surface ?? []);
  const showing = surfaces.some(({ bubbles, toasts }) => bubbles.length + toasts.length > 0);
  return {
    restingReaction: surfaces.find(({ statusReaction }) => statusReaction)?.statusReaction,
    keepVisible: showing || openForm !== undefined,
  };
}

/** Makes the manager, and ties it to the stage and the pages until the scope closes. */
export const stageManager = Effect.fnUntraced(function* (make: typeof makeManager) {
  const { machine, dist } = yield* HostConfig;
  const view = yield* View;
  const stage = yield* Stage;
  const alerts = yield* Alerts;
  const settings = yield* SettingsStore;
  const motion = yield* PetMotion;
  /** Keeps a plugin's own reaction from being reported to plugins as an agent's activity. */
  let pluginIsPlaying = false;

  function notify(pluginName: string, { title, body = '', sessionId }: Notification): void {
    const words = { title: `${pluginName}: ${title}`, body };
    if (sessionId === undefined) return alerts.raise({ tone: 'notice', ...words });

    // It is raised as a "needs you" alert, so that it is taken back when the wait ends. It has no
    // chime, because a plugin plays its own sounds.
    const { sessions } = view.current();
    const waits = sessions.some(({ id, state }) => id === sessionId && state === 'waiting');
    if (waits) alerts.raise({ tone: 'waiting', ...words, sessionId }, { hasChime: false });
  }

  const perform: ManagerPorts['perform'] = (pluginName, effect) => {
    if (effect.kind === 'notify') return notify(pluginName, effect.notification);
    const { petId, reaction } = effect;
    pluginIsPlaying = true;
    stage.play(petId === DEFAULT_PET_HANDLE ? stage.defaultSeat().pet.id : petId, { reaction });
    pluginIsPlaying = false;
  };

  const manager: PluginManager = yield* make({
    machine,
    dist,
    startsPlugins: true,
    perform,
    locale: settings.locale,
    openDriver: motion.driver,
    news: () => newsIn(view.current()),
    changed: () => redraw(),
  });

  const publish = Effect.sync(() => {
    const plugins = manager.view(view.current().settings);
    view.publish({ plugins });
    stage.decorate(decorationFor(plugins));
    return plugins;
  });
  const redraw = yield* whenDue(() => Effect.as(publish, undefined), FRAME_MS);

  yield* view.subscribe((message) => {
    if (!('view' in message)) return;
    for (const news of newsIn(view.current(), message.view)) manager.runs.tell(news);
    if (message.view.settings) redraw();
  });
  const fork = yield* FiberSet.makeRuntime();
  let locale = settings.locale();
  yield* settings.onChange(() => {
    if (settings.locale() !== locale) fork(Effect.catch(manager.refresh, Effect.logError));
    locale = settings.locale();
  });
  yield* stage.onPlayed(({ petId, reaction, bubble }) => {
    if (!pluginIsPlaying)
      manager.runs.tell({ kind: 'played', petId, reaction, said: Boolean(bubble) });
  });
  return { manager, publish };
});

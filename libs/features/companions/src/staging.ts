import { Alerts, type Decoration, HostConfig, Stage, View, whenDue } from '@open-pets/host';
import type { Notification } from '@open-pets/plugin-sdk';
import type { HostView, PluginsView } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { ManagerPorts, PluginManager, makeManager } from './manager.ts';
import type { News } from './messages.ts';

/** However busy plugins are, the pages get at most one update in this time. */
const FRAME_MS = 50;

function newsIn({ sessions, stage }: Partial<HostView>): News[] {
  const news: News[] = sessions ? [{ kind: 'sessions', sessions }] : [];
  if (!stage?.[0]) return news;
  const { petId, reaction, hidden, needsYou } = stage[0];
  return [
    ...news,
    { kind: 'pet', pet: { petId, currentAnimation: reaction, visible: !hidden, needsYou } },
  ];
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
  let pluginIsPlaying = false;

  function notify(pluginName: string, { title, body = '', sessionId }: Notification): void {
    const words = { title: `${pluginName}: ${title}`, body };
    if (sessionId === undefined) return alerts.raise({ tone: 'notice', ...words });

    // As a "needs you" it goes when the wait ends. It has no chime: a plugin plays its own sounds.
    const { sessions } = view.current();
    const waits = sessions.some(({ id, state }) => id === sessionId && state === 'waiting');
    if (waits) alerts.raise({ tone: 'waiting', ...words, sessionId }, { hasChime: false });
  }

  const perform: ManagerPorts['perform'] = (pluginName, effect) => {
    if (effect.kind === 'notify') return notify(pluginName, effect.notification);
    pluginIsPlaying = true;
    stage.play(stage.defaultSeat().pet.id, { reaction: effect.reaction });
    pluginIsPlaying = false;
  };

  const manager: PluginManager = yield* make({
    machine,
    dist,
    startsPlugins: true,
    perform,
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
    for (const news of newsIn(message.view)) manager.runs.tell(news);
    if (message.view.settings) redraw();
  });
  yield* stage.onPlayed(({ petId, reaction, bubble }) => {
    if (!pluginIsPlaying)
      manager.runs.tell({ kind: 'played', petId, reaction, said: Boolean(bubble) });
  });
  return { manager, publish };
});

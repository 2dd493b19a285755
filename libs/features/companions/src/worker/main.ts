// The worker thread that runs every enabled plugin, so that none of them can hold up the host.
import { parentPort } from 'node:worker_threads';
import type { PetState } from '@open-pets/plugin-sdk';
import { type PluginRuntime, sessionChanges, toThrown } from '@open-pets/plugin-sdk/host';
import { BUILT_IN_PET_ID, type SessionRow } from '@open-pets/protocol';
import type { FromThread, Launch, News, Order, RunId, ToThread } from '../messages.ts';
import { activities, activity } from './activity.ts';
import { RunningPlugin } from './running-plugin.ts';

const plugins = new Map<RunId, RunningPlugin>();
let sessions: SessionRow[] = [];
let pet: PetState = {
  petId: BUILT_IN_PET_ID,
  currentAnimation: 'idle',
  visible: true,
  needsYou: 0,
};
let pendingFlush: Promise<void> | undefined;

function send(message: FromThread): void {
  parentPort?.postMessage(message);
}

/** Waits until the plugins have come to rest, so that a burst of changes is saved and shown once. */
function flushSoon(): Promise<void> {
  return (pendingFlush ??= new Promise(setImmediate).then(() => {
    pendingFlush = undefined;
    for (const [run, plugin] of plugins) {
      plugin.flush();
      if (plugin.runtime.ended) plugins.delete(run);
    }
  }));
}

async function start(run: RunId, launch: Launch): Promise<void> {
  try {
    const plugin = new RunningPlugin(launch, {
      pet: () => pet,
      sessions: () => sessions,
      report: (report) => send({ kind: 'report', run, report }),
      busy: (busy) => send({ kind: 'busy', run: busy ? run : undefined }),
      changed: () => void flushSoon(),
    });
    plugins.set(run, plugin);
    await plugin.start();
  } catch (error) {
    send({ kind: 'report', run, report: { kind: 'broken', reason: toThrown(error).message } });
    throw error;
  }
}

async function carryOut(run: RunId, { method, args }: Order): Promise<void> {
  if (method === 'start') return start(run, ...args);
  const runtime = plugins.get(run)?.runtime;
  if (!runtime) throw new Error('That plugin is not running.');
  await Reflect.apply(runtime[method], runtime, args);
}

const broadcast: PluginRuntime['emit'] = (event, payload) => {
  for (const { runtime } of plugins.values()) runtime.emit(event, payload);
};

function passOnNews(news: News): void {
  switch (news.kind) {
    case 'pet':
      return void (pet = news.pet);
    case 'pet-event':
      return broadcast(news.event, { petId: news.petId });
    case 'played':
      return broadcast('agent:activity', activity(news.petId, news.reaction, news.said));
    case 'sessions':
      for (const change of sessionChanges(sessions, news.sessions))
        broadcast('session:changed', change);
      for (const change of activities(sessions, news.sessions)) broadcast('agent:activity', change);
      sessions = news.sessions;
  }
}

parentPort?.on('message', async (message: ToThread) => {
  if (message.kind !== 'order') return passOnNews(message);
  const error = await carryOut(message.run, message.order).then(
    () => undefined,
    (cause) => toThrown(cause).message,
  );
  await flushSoon();
  send({ kind: 'done', ticket: message.ticket, error });
});

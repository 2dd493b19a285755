// The worker thread that runs every enabled plugin, so that none of them can hold up the host.
import { parentPort } from 'node:worker_threads';
import type { SystemInfo } from '@open-pets/plugin-sdk';
import {
  type PetOnStage,
  type PluginRuntime,
  type PluginSession,
  sessionChanges,
  toThrown,
} from '@open-pets/plugin-sdk/host';
import { DEFAULT_PET_HANDLE } from '@open-pets/protocol';
import type { FromShell, FromThread, Launch, News, Order, RunId, ToThread } from '../messages.ts';
import { activities, activity } from './activity.ts';
import { RunningPlugin } from './running-plugin.ts';
import { createSystem } from './system.ts';

const plugins = new Map<RunId, RunningPlugin>();
let sessions: PluginSession[] = [];
let pets: PetOnStage[] = [];
let defaultPetId: string | undefined;
let theme: SystemInfo['theme'] = 'light';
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
      pets: () => pets,
      system: createSystem(() => theme),
      tellShell: (request) => send({ kind: 'shell', run, request }),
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

/** Plugins know the default pet by one name, whichever pet it is. */
const handleOf = (petId: string): string => (petId === defaultPetId ? DEFAULT_PET_HANDLE : petId);

function passOnSessions(rows: PluginSession[]): void {
  const before = sessions;
  sessions = rows.map((row) => ({ ...row, petId: handleOf(row.petId) }));
  for (const change of sessionChanges(before, sessions)) broadcast('session:changed', change);
  for (const change of activities(before, sessions)) broadcast('agent:activity', change);
}

function passOn(news: News | FromShell): void {
  switch (news.kind) {
    case 'pets':
      defaultPetId = news.pets[0]?.id;
      pets = news.pets.map((pet) => ({ ...pet, id: handleOf(pet.id) }));
      return plugins.forEach(({ runtime }) => runtime.petsChanged());
    case 'theme':
      return void (theme = news.theme);
    case 'pet-event':
      return broadcast(news.event, { petId: handleOf(news.petId) });
    case 'played':
      return broadcast('agent:activity', activity(handleOf(news.petId), news.reaction, news.said));
    case 'sessions':
      return passOnSessions(news.sessions);
    case 'shell-event':
      return plugins.get(news.run)?.runtime.emit(news.event.name, news.event.payload);
    case 'shell-answer':
      return plugins.get(news.run)?.shellAnswered(news.question, news.posture);
  }
}

parentPort?.on('message', async (message: ToThread) => {
  if (message.kind !== 'order') return passOn(message);
  const error = await carryOut(message.run, message.order).then(
    () => undefined,
    (cause) => toThrown(cause).message,
  );
  await flushSoon();
  send({ kind: 'done', ticket: message.ticket, error });
});

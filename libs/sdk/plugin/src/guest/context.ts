import { toThrown } from '../bridge.ts';
import type { OpenPetsContext, ScheduleApi } from '../types/context.ts';
import type { AssetRef, Handler } from '../types/ui.ts';
import { descriptor, showBubble } from './bubbles.ts';
import type { Link } from './link.ts';
import { networkApis } from './net.ts';
import { petsApi } from './pets.ts';

function scheduleApi(link: Link): ScheduleApi {
  const set = (id: string, rule: object, handler: Handler): Promise<void> =>
    link.promised(() => link.register(`schedule:${id}`, handler, 'schedule.set', { id, ...rule }));
  const cancel = (id: string): void => {
    link.call('schedule.cancel', { id });
    link.unbind(`schedule:${id}`);
  };
  return {
    once: (id, delayMs, handler) => set(id, { kind: 'once', delayMs }, handler),
    every: (id, intervalMs, handler) => set(id, { kind: 'every', intervalMs }, handler),
    daily: (id, at, handler) =>
      set(id, { ...(typeof at === 'string' ? { time: at } : at), kind: 'daily' }, handler),
    cron: (id, expression, handler) => set(id, { kind: 'cron', expression }, handler),
    at: (id, time, handler) => set(id, { kind: 'at', time }, handler),
    list: () => link.ask('schedule.list'),
    cancel: (id) => link.promised(() => cancel(id)),
    cancelAll: () =>
      link.promised(() =>
        link.call<{ id: string }[]>('schedule.list').forEach(({ id }) => cancel(id)),
      ),
  };
}

function logText(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  try {
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch (error) {
    return `[${toThrown(error).message}]`;
  }
}

export function createContext(link: Link): OpenPetsContext {
  const asset = (kind: AssetRef['kind']) => (name: string) =>
    link.call<AssetRef>('assets.get', { kind, name });
  const log =
    (level: string) =>
    (...values: unknown[]) =>
      link.ask('log', { level, text: values.map(logText).join(' ') });

  const pets = petsApi(link);

  return {
    pet: pets.default,
    pets,
    ...networkApis(link),
    system: { info: () => link.ask('system.info'), metrics: () => link.ask('system.metrics') },
    assistant: {
      registerCapability: (capability, handler) =>
        link.promised(() => link.register('capability', handler, 'assistant.register', capability)),
      unregisterCapability: (id) => link.ask('assistant.unregister', { id }),
    },
    ui: {
      bubble: (bubble) => showBubble(link, 'ui.bubble', bubble),
      alert: (alert) => showBubble(link, 'ui.alert', alert),
      toast: (toast) => link.ask('ui.toast', descriptor(toast)),
      menu: {
        setItems: (items) => link.ask('ui.menu.setItems', { items }),
        onSelect: (handler) => link.subscribe('menu', '', handler),
      },
    },
    schedule: scheduleApi(link),
    storage: {
      get: (key) => link.ask('storage.get', { key }),
      set: (key, value) => link.ask('storage.set', { key, value }),
      delete: (key) => link.ask('storage.set', { key }),
      keys: () => link.ask('storage.keys'),
      subscribe: (key, handler) => link.subscribe('storage', key, handler),
    },
    config: {
      get: () => link.ask('config.get'),
      onChange: (handler) => link.subscribe('config', '', handler),
    },
    commands: {
      register: (command, handler) =>
        link.promised(() =>
          link.register(`command:${command.id}`, handler, 'commands.register', command),
        ),
      unregister: (id) =>
        link.promised(() => {
          link.call('commands.unregister', { id });
          link.unbind(`command:${id}`);
        }),
    },
    status: {
      set: (status) => link.ask('status.set', descriptor(status)),
      clear: () => link.ask('status.clear'),
    },
    events: { on: (event, handler) => link.subscribe('event', event, handler) },
    audio: {
      play: (sound, options) => link.ask('audio.play', { ...options, sound }),
      stop: () => link.ask('audio.stop'),
    },
    notify: { notify: (notification) => link.ask('notify', notification) },
    assets: {
      icon: asset('icon'),
      image: asset('image'),
      svg: asset('svg'),
      sprite: asset('sprite'),
      sound: asset('sound'),
    },
    log: { debug: log('debug'), info: log('info'), warn: log('warn'), error: log('error') },
    t: (key, values) => link.call('t', { key, values }),
    locale: link.call('locale'),
  };
}

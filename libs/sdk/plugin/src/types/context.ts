import type { PluginLogLine, PluginTone, PluginValues } from '@open-pets/protocol';
import type { PluginEvents } from './events.ts';
import type { NetApi, NetOptions, NetResponse } from './net.ts';
import type { PetApi, PetsApi } from './pets.ts';
import type { SystemApi } from './system.ts';
import type {
  AssetRef,
  Command,
  Handler,
  Notification,
  SoundRef,
  UiApi,
  Unsubscribe,
} from './ui.ts';

/** Using an id again replaces its schedule. One that was slept through runs once on waking. */
export interface ScheduleApi {
  once(id: string, delayMs: number, handler: Handler): Promise<void>;
  /** Every 10 minutes or more. */
  every(id: string, intervalMs: number, handler: Handler): Promise<void>;
  /** At a local `HH:mm`. `days` count from 0, which is Sunday. */
  daily(
    id: string,
    at: string | { time: string; days?: number[] },
    handler: Handler,
  ): Promise<void>;
  /** Five fields, in local time. */
  cron(id: string, expression: string, handler: Handler): Promise<void>;
  /** At an ISO 8601 time or epoch milliseconds. A time in the past runs at once. */
  at(id: string, time: string | number, handler: Handler): Promise<void>;
  list(): Promise<{ id: string; nextRunMs: number }[]>;
  cancel(id: string): Promise<void>;
  cancelAll(): Promise<void>;
}

/** JSON values, 5 MiB in all. */
export interface StorageApi {
  get<Value = unknown>(key: string): Promise<Value | undefined>;
  set(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
  keys(): Promise<string[]>;
  subscribe(key: string, handler: Handler<unknown>): Unsubscribe;
}

export interface Capability {
  id: string;
  description: string;
  /** A JSON Schema whose type is `object`. */
  inputSchema: object;
}

export interface OpenPetsContext<Config = PluginValues> {
  /** The default pet. */
  pet: PetApi;
  pets: PetsApi;
  net: NetApi;
  /** The older form of `net.fetch`: only GET, and only from public hosts. */
  http: {
    fetch(url: string, options?: Pick<NetOptions, 'headers' | 'timeoutMs'>): Promise<NetResponse>;
  };
  system: SystemApi;
  /** OpenPets has no assistant: a capability is checked and kept, and nothing calls it. */
  assistant: {
    registerCapability(capability: Capability, handler: Handler<PluginValues>): Promise<void>;
    unregisterCapability(id: string): Promise<void>;
  };
  ui: UiApi;
  schedule: ScheduleApi;
  storage: StorageApi;
  config: {
    get(): Promise<Config>;
    onChange(handler: Handler<Config>): Unsubscribe;
  };
  commands: {
    register(command: Command, handler: Handler<PluginValues>): Promise<void>;
    unregister(id: string): Promise<void>;
  };
  status: {
    set(status: string | { text: string; tone?: PluginTone }): Promise<void>;
    clear(): Promise<void>;
  };
  events: {
    on<Name extends keyof PluginEvents>(
      event: Name,
      handler: Handler<PluginEvents[Name]>,
    ): Unsubscribe;
  };
  audio: {
    /** `volume` is from 0 to 1. */
    play(sound: SoundRef, options?: { volume?: number }): Promise<void>;
    stop(): Promise<void>;
  };
  notify: { notify(notification: Notification): Promise<void> };
  assets: Record<AssetRef['kind'], (name: string) => AssetRef>;
  log: Record<PluginLogLine['level'], (...values: unknown[]) => Promise<void>>;
  /** A string from `locales/`, with each `{name}` filled in. */
  t(key: string, values?: Record<string, string | number>): string;
  readonly locale: string;
}

export interface PluginDefinition<Config = PluginValues> {
  start(ctx: OpenPetsContext<Config>): unknown;
  stop?(ctx: OpenPetsContext<Config>): unknown;
}

/** What the entry's `register` export receives. It is also the global `OpenPetsPlugin`. */
export interface OpenPetsPluginApi<Config = PluginValues> {
  register(plugin: PluginDefinition<Config>): void;
}

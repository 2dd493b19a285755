import type { BubbleAnswer, PluginSurface, PluginValues } from '@open-pets/protocol';
import * as z from 'zod';
import { type Bridge, type Reply, toThrown } from '../bridge.ts';
import { parseTranslated, translate } from '../text.ts';
import type { PluginEvents } from '../types/events.ts';
import { acceptValues } from '../values.ts';
import { Bubbles } from './bubbles.ts';
import { Commands } from './commands.ts';
import { QuotaError } from './errors.ts';
import { Events } from './events.ts';
import { Formatters } from './intl.ts';
import { Lifecycle } from './lifecycle.ts';
import { Notices } from './notices.ts';
import { accept, assetRef, resolveAsset } from './params.ts';
import type { Calls, PluginSetup, Ports, Scope } from './ports.ts';
import { Rates } from './quotas.ts';
import { Schedules } from './schedules.ts';
import { MAX_STORAGE_BYTES, Storage } from './storage.ts';

const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;
const MAX_PARAMS_LENGTH = 256 * 1024;

const logSchema = z.object({ level: z.enum(['debug', 'info', 'warn', 'error']), text: z.string() });
const messageSchema = z.object({ key: z.string(), values: z.looseObject({}).optional() });

/**
 * The one implementation of the plugin API, for one plugin. The host puts a sandbox and real time
 * around it; the test harness puts the plugin's own code and a fake clock.
 */
export class PluginRuntime {
  readonly storage: Storage;
  readonly schedules: Schedules;
  readonly bubbles: Bubbles;
  readonly #scope: Scope;
  readonly #life: Lifecycle;
  readonly #rates: Rates;
  readonly #events: Events;
  readonly #notices: Notices;
  readonly #commands: Commands;
  readonly #calls: Map<string, Calls[string]>;
  #config: PluginValues;

  constructor(setup: PluginSetup, ports: Ports) {
    const life = (this.#life = new Lifecycle(ports));
    this.#rates = new Rates(ports.clock);
    this.#config = setup.config;
    const scope = (this.#scope = {
      setup,
      ports,
      need: (permission) => {
        if (setup.permissions.includes(permission)) return;
        throw new Error(`The permission "${permission}" is not in the plugin’s manifest.`);
      },
      spend: (rate) => this.#rates.spend(rate),
      post: (delivery) => life.post(delivery),
      at: (time, work) => life.at(time, work),
    } satisfies Scope);
    this.#events = new Events(scope);
    this.#commands = new Commands(scope);
    this.schedules = new Schedules(scope);
    this.storage = new Storage(scope, this.#events);
    this.bubbles = new Bubbles(scope);
    this.#notices = new Notices(scope, this.bubbles);
    const parts = [life, this.#events, this.#commands, this.#notices, new Formatters()];
    this.#calls = new Map(
      [...parts, this.schedules, this.storage, this.bubbles, { calls: this.#freeCalls }].flatMap(
        ({ calls }) => Object.entries(calls),
      ),
    );
  }

  /** The calls that need no permission. */
  readonly #freeCalls: Calls = {
    'config.get': () => this.#config,
    locale: () => this.#scope.setup.locale,
    t: (params) => {
      const { key, values } = accept(messageSchema, params);
      return translate(this.#scope.setup.messages, key, values);
    },
    'assets.get': (params) => {
      const ref = accept(assetRef, params);
      resolveAsset(this.#scope, ref);
      return ref;
    },
    log: (params) => {
      this.#rates.spend('log lines');
      const { level, text } = accept(logSchema, params);
      this.#life.log(level, text);
    },
  };

  readonly bridge: Bridge = (method, params) => JSON.stringify(this.#reply(method, params));

  get ended(): boolean {
    return this.#life.ended !== undefined;
  }

  surface(): PluginSurface {
    return {
      ...this.#notices.shown,
      bubbles: this.bubbles.views(),
      commands: [...this.#commands.registered.values()],
      menuItems: this.#commands.menuItems,
    };
  }

  async start(): Promise<void> {
    try {
      await this.#life.run({ channel: 'start' }, START_TIMEOUT_MS);
    } catch (error) {
      this.fail(`It failed to start: ${toThrown(error).message}`);
      throw error;
    }
  }

  /** Lets the plugin's `stop` run, then ends everything that it set up. */
  async stop(): Promise<void> {
    try {
      if (!this.ended) await this.#life.run({ channel: 'stop' }, STOP_TIMEOUT_MS);
    } finally {
      this.#life.end('The plugin has stopped.');
    }
  }

  /** Stops the plugin as broken. */
  fail(reason: string): void {
    this.#life.fail(reason);
  }

  emit<Name extends keyof PluginEvents>(event: Name, payload: PluginEvents[Name]): void {
    if (event.startsWith('pet:')) this.#rates.userActed();
    if (event === 'pet:clicked') this.bubbles.petClicked();
    this.#events.publish('event', event, payload);
  }

  setConfig(config: PluginValues): void {
    this.#config = config;
    this.#rates.userActed();
    this.#events.publish('config', '', config);
    this.emit('config:changed', config);
  }

  async runCommand(id: string, values: PluginValues = {}): Promise<void> {
    const command = this.#commands.registered.get(id);
    if (!command) throw new Error(`The plugin has no command "${id}".`);
    const value = command.form ? acceptValues(command.form.fields, values) : values;
    this.#rates.userActed();
    await this.#life.run({ channel: `command:${id}`, value }, command.timeoutMs);
  }

  selectMenuItem(id: string): void {
    const item = this.#commands.menuItems.find((candidate) => candidate.id === id);
    if (!item?.enabled) throw new Error(`The plugin has no menu item "${id}" to pick.`);
    this.#rates.userActed();
    this.#events.publish('menu', '', id);
  }

  answerBubble(id: string, answer: BubbleAnswer): void {
    this.#rates.userActed();
    this.bubbles.answer(id, answer);
  }

  #reply(method: string, json: string): Reply {
    try {
      if (this.#life.ended) throw new Error(this.#life.ended);
      this.#rates.spend('calls');
      const call = this.#calls.get(method);
      if (!call) throw new TypeError('There is no such method.');
      return { value: call(this.#parse(method, json)) };
    } catch (error) {
      const { name, message } = toThrown(error);
      if (error instanceof QuotaError) this.fail(message);
      if (!this.ended) this.#life.log('warn', `${method} was refused: ${message}`);
      return { error: { name, message } };
    }
  }

  /** What a plugin stores is kept as it is. Anywhere else, `$t:` strings are translated. */
  #parse(method: string, json: string): unknown {
    const stores = method === 'storage.set';
    const limit = stores ? MAX_STORAGE_BYTES : MAX_PARAMS_LENGTH;
    if (json.length > limit)
      throw new QuotaError(`It passed more than ${limit / 1024} KiB to ${method}.`);
    return stores ? JSON.parse(json) : parseTranslated(json, this.#scope.setup.messages);
  }
}

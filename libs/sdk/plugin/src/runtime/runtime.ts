import {
  type BubbleAnswer,
  type PluginSurface,
  type PluginValues,
  SHELL_EVENTS,
  type ShellEventName,
} from '@open-pets/protocol';
import * as z from 'zod';
import { type Bridge, toThrown } from '../bridge.ts';
import { translate } from '../text.ts';
import type { PluginEvents } from '../types/events.ts';
import { acceptValues } from '../values.ts';
import { Bubbles } from './bubbles.ts';
import { Capabilities } from './capabilities.ts';
import { Commands } from './commands.ts';
import { Dispatcher } from './dispatcher.ts';
import { Events } from './events.ts';
import { Formatters } from './intl.ts';
import { Lifecycle } from './lifecycle.ts';
import { Network } from './network.ts';
import { Notices } from './notices.ts';
import { accept, assetRef, resolveAsset } from './params.ts';
import { Pets, listPets } from './pets.ts';
import type { Calls, PluginSetup, Ports, Scope } from './ports.ts';
import { Rates } from './quotas.ts';
import { Schedules } from './schedules.ts';
import { Storage } from './storage.ts';
import { Watches } from './watches.ts';

const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;

const DRAG_EVENTS: readonly string[] = ['pet:dragStart', 'pet:dragEnd'];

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
  readonly capabilities = new Capabilities();
  readonly bridge: Bridge;
  readonly #scope: Scope;
  readonly #life: Lifecycle;
  readonly #rates: Rates;
  readonly #events: Events;
  readonly #notices: Notices;
  readonly #commands: Commands;
  readonly #pets: Pets;
  readonly #watches: Watches;
  #config: PluginValues;
  #listedPets: string | undefined;

  constructor(setup: PluginSetup, ports: Ports) {
    this.#rates = new Rates(ports.clock);
    const life = (this.#life = new Lifecycle(ports, this.#rates));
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
      onEnd: (work) => life.onEnd(work),
      warn: (text) => life.warn(text),
    } satisfies Scope);
    this.#events = new Events(scope, () => this.#watches.update());
    this.#watches = new Watches(scope, this.#events);
    this.#pets = new Pets(scope);
    this.#commands = new Commands(scope);
    this.schedules = new Schedules(scope);
    this.storage = new Storage(scope, this.#events);
    this.bubbles = new Bubbles(scope);
    this.#notices = new Notices(scope, this.bubbles);
    const dispatcher = new Dispatcher(scope, life, [
      life,
      this.#events,
      this.#commands,
      this.#notices,
      this.#pets,
      this.schedules,
      this.storage,
      this.bubbles,
      this.capabilities,
      new Network(scope),
      new Formatters(setup.locale),
      { calls: this.#smallCalls },
    ]);
    this.bridge = (method, params) => JSON.stringify(dispatcher.reply(method, params));
  }

  /** The calls that are too small for a part of their own. */
  readonly #smallCalls: Calls = {
    'config.get': () => this.#config,
    'system.info': () => ({ ...this.#scope.ports.system.info(), locale: this.#scope.setup.locale }),
    'system.metrics': () => {
      this.#scope.need('system:metrics');
      return this.#scope.ports.system.metrics();
    },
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

  get ended(): boolean {
    return this.#life.ended !== undefined;
  }

  surface(): PluginSurface {
    return {
      ...this.#notices.shown,
      statusReaction: this.#pets.statusReaction,
      bubbles: this.bubbles.views(),
      commands: this.#commands.inOrder(),
      menuItems: this.#commands.menuItems,
    };
  }

  /** What the desktop shell has to watch for. Ticks rest during a drag, so they need to hear of it. */
  shellEvents(): ShellEventName[] {
    const ticks = this.#events.topics('tick').length > 0;
    const heard = [...this.#events.topics('event'), ...(ticks ? DRAG_EVENTS : [])];
    return SHELL_EVENTS.filter((name) => heard.includes(name));
  }

  async start(): Promise<void> {
    this.petsChanged();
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
    if (DRAG_EVENTS.includes(event) && 'petId' in payload) {
      this.#watches.setDragged(String(payload.petId), event === 'pet:dragStart');
    }
    this.#events.publish('event', event, payload);
  }

  /** Call it whenever `Ports.pets` may give something else. */
  petsChanged(): void {
    const pets = listPets(this.#scope.ports.pets());
    const json = JSON.stringify(pets);
    if (json === this.#listedPets) return;
    this.#listedPets = json;
    this.#watches.update();
    this.#events.publish('pets', '', pets);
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
    await this.#life.run({ channel: `command:${id}`, value, failsAlone: true }, command.timeoutMs);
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
}

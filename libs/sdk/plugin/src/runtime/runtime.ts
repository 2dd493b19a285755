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
import { dispatcher } from './dispatcher.ts';
import { Events } from './events.ts';
import { Formatters } from './intl.ts';
import { Network } from './network.ts';
import { Notices } from './notices.ts';
import { accept, assetRef } from './params.ts';
import { Pets, listPets } from './pets.ts';
import type { PluginSetup, Ports } from './ports.ts';
import { Schedules } from './schedules.ts';
import { Scope } from './scope.ts';
import { Storage } from './storage.ts';
import { Watches } from './watches.ts';

const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;

const DRAG_EVENTS: readonly string[] = ['pet:dragStart', 'pet:dragEnd'];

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
  readonly #events: Events;
  readonly #notices: Notices;
  readonly #commands: Commands;
  readonly #pets: Pets;
  readonly #watches: Watches;
  #config: PluginValues;
  #listedPets: string | undefined;

  constructor(setup: PluginSetup, ports: Ports) {
    const scope = (this.#scope = new Scope(setup, ports));
    this.#config = setup.config;
    this.#events = new Events(scope, () => this.#watches.update());
    this.#watches = new Watches(scope, this.#events);
    this.#pets = new Pets(scope);
    this.#commands = new Commands(scope);
    this.schedules = new Schedules(scope);
    this.storage = new Storage(scope, this.#events);
    this.bubbles = new Bubbles(scope);
    this.#notices = new Notices(scope, this.bubbles);
    this.bridge = dispatcher(scope, {
      ...scope.calls,
      ...this.#events.calls,
      ...this.#commands.calls,
      ...this.#notices.calls,
      ...this.#pets.calls,
      ...this.schedules.calls,
      ...this.storage.calls,
      ...this.bubbles.calls,
      ...this.capabilities.calls,
      ...new Network(scope).calls,
      ...new Formatters(setup.locale).calls,
      // The rest are too small for a part of their own.
      'config.get': () => this.#config,
      'system.info': () => ({ ...ports.system.info(), locale: setup.locale }),
      'system.metrics': () => {
        scope.need('system:metrics');
        return ports.system.metrics();
      },
      locale: () => setup.locale,
      t: (params) => {
        const { key, values } = accept(messageSchema, params);
        return translate(setup.messages, key, values);
      },
      'assets.get': (params) => {
        const ref = accept(assetRef, params);
        scope.asset(ref);
        return ref;
      },
    });
  }

  get ended(): boolean {
    return this.#scope.ended !== undefined;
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

  /**
   * The events that the desktop shell must report. Ticks pause during a drag, so they need drags.
   */
  shellEvents(): ShellEventName[] {
    const ticks = this.#events.topics('tick').length > 0;
    const heard = [...this.#events.topics('event'), ...(ticks ? DRAG_EVENTS : [])];
    return SHELL_EVENTS.filter((name) => heard.includes(name));
  }

  async start(): Promise<void> {
    this.petsChanged();
    try {
      await this.#scope.run({ channel: 'start' }, START_TIMEOUT_MS);
    } catch (error) {
      this.fail(`It failed to start: ${toThrown(error).message}`);
      throw error;
    }
  }

  /** Lets the plugin's `stop` run, then ends everything that it set up. */
  async stop(): Promise<void> {
    try {
      if (!this.ended) await this.#scope.run({ channel: 'stop' }, STOP_TIMEOUT_MS);
    } finally {
      this.#scope.end('The plugin has stopped.');
    }
  }

  /** Stops the plugin as broken. */
  fail(reason: string): void {
    this.#scope.fail(reason);
  }

  emit<Name extends keyof PluginEvents>(event: Name, payload: PluginEvents[Name]): void {
    if (event.startsWith('pet:')) this.#scope.rates.userActed();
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
    this.#scope.rates.userActed();
    this.#events.publish('config', '', config);
    this.emit('config:changed', config);
  }

  async runCommand(id: string, values: PluginValues = {}): Promise<void> {
    const command = this.#commands.registered.get(id);
    if (!command) throw new Error(`The plugin has no command "${id}".`);
    const value = command.form ? acceptValues(command.form.fields, values) : values;
    this.#scope.rates.userActed();
    await this.#scope.run({ channel: `command:${id}`, value, failsAlone: true }, command.timeoutMs);
  }

  selectMenuItem(id: string): void {
    const item = this.#commands.menuItems.find((candidate) => candidate.id === id);
    if (!item?.enabled) throw new Error(`The plugin has no menu item "${id}" to pick.`);
    this.#scope.rates.userActed();
    this.#events.publish('menu', '', id);
  }

  answerBubble(id: string, answer: BubbleAnswer): void {
    this.#scope.rates.userActed();
    this.bubbles.answer(id, answer);
  }
}

import type { PluginAsset, PluginLogLine, PluginPermission } from '@open-pets/protocol';
import * as z from 'zod';
import type { Delivery } from '../bridge.ts';
import { oneLine, printable } from '../text.ts';
import type { AssetRef } from '../types/ui.ts';
import { Refusal } from './errors.ts';
import { accept } from './params.ts';
import type { PluginSetup, Ports } from './ports.ts';
import { type Rate, Rates } from './quotas.ts';

const MAX_REASON_LENGTH = 300;
const MAX_LOG_LENGTH = 2000;

const logSchema = z.object({ level: z.enum(['debug', 'info', 'warn', 'error']), text: z.string() });
const settleSchema = z.object({
  task: z.number().optional(),
  failsAlone: z.boolean().optional(),
  error: z
    .object({ name: z.string(), message: z.string(), stack: z.string().optional() })
    .optional(),
});

const shorten = (reason: string): string => oneLine(reason.slice(0, MAX_REASON_LENGTH));

/**
 * The methods that a guest can call. Params come as the plugin wrote them, unchecked. A method that
 * takes time returns a promise.
 */
export type Calls = Record<string, (params: unknown) => unknown>;

/**
 * What all parts of the API share for one plugin: its permissions, its quotas and its log. It also
 * decides when the plugin's code runs, and makes sure that none does once the plugin has ended.
 */
export class Scope {
  /** Why the plugin no longer runs. */
  ended: string | undefined;
  readonly rates: Rates;
  readonly #queue: Delivery[] = [];
  readonly #cleanups = new Set<() => void>();
  readonly #tasks = new Map<number, (error?: Error) => void>();
  #lastTask = 0;

  constructor(
    readonly setup: PluginSetup,
    readonly ports: Ports,
  ) {
    this.rates = new Rates(ports.clock);
  }

  readonly calls: Calls = {
    log: (params) => {
      this.spend('log lines');
      const { level, text } = accept(logSchema, params);
      this.#log(level, text);
    },
    settle: (params) => {
      const { task = 0, failsAlone, error } = accept(settleSchema, params);
      if (error && error.name !== Refusal.NAME) {
        if (error.stack) this.warn(error.stack, 'debug');
        if (!failsAlone) return this.fail(`It threw ${error.name}: ${error.message}`);
        this.warn(`A command threw ${error.name}: ${error.message}`);
      }
      this.#tasks.get(task)?.(error && new Refusal(shorten(error.message)));
    },
  };

  need(permission: PluginPermission): void {
    if (this.setup.permissions.includes(permission)) return;
    throw new Error(`The permission "${permission}" is not in the plugin’s manifest.`);
  }

  spend(rate: Rate): void {
    this.rates.spend(rate);
  }

  asset({ kind, name }: AssetRef): PluginAsset {
    const key = `${kind}:${name}`;
    const asset = this.setup.findAsset(key);
    if (!asset) throw new TypeError(`The manifest declares no ${kind} named "${name}".`);
    return { file: `${this.setup.id}:${key}`, sprite: asset.sprite };
  }

  #log(level: PluginLogLine['level'], text: string): void {
    const at = this.ports.clock.now();
    const line = { at, level, text: printable(text.slice(0, MAX_LOG_LENGTH)).trimEnd() };
    this.ports.effect({ kind: 'log', line });
  }

  /**
   * Logs a failure that does not stop the plugin. Those past the quota are dropped, so that a plugin
   * which fails in a loop cannot flood the host.
   */
  warn(text: string, level: PluginLogLine['level'] = 'warn'): void {
    if (!this.ended && this.rates.take('logged failures')) this.#log(level, text);
  }

  /** Runs `work` when the plugin stops or breaks. */
  onEnd(work: () => void): void {
    this.#cleanups.add(work);
  }

  /** Queues a delivery, so that the guest is never entered from inside one of its own calls. */
  post(delivery: Delivery): void {
    if (this.#queue.push(delivery) === 1) queueMicrotask(() => this.#flush());
  }

  /** As `Clock.at`, but never after the plugin has stopped. */
  at(time: number, work: () => void): () => void {
    if (this.ended) return () => undefined;
    const cancel = (): void => {
      this.#cleanups.delete(cancel);
      stop();
    };
    const stop = this.ports.clock.at(time, () => {
      this.#cleanups.delete(cancel);
      work();
      this.ports.changed();
    });
    this.#cleanups.add(cancel);
    return cancel;
  }

  after(delayMs: number, work: () => void): () => void {
    return this.at(this.ports.clock.now() + delayMs, work);
  }

  /** Delivers, and waits for the handler to finish. */
  run(delivery: Delivery, timeoutMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Error(this.ended);
      const task = ++this.#lastTask;
      const finish = (error?: Error): void => {
        this.#tasks.delete(task);
        cancelTimeout();
        if (error) reject(error);
        else resolve();
      };
      const cancelTimeout = this.after(timeoutMs, () => {
        finish(new Error(`It did not finish within ${timeoutMs / 1000} s.`));
      });
      this.#tasks.set(task, finish);
      this.post({ ...delivery, task });
    });
  }

  fail(reason: string): void {
    if (this.ended) return;
    const short = shorten(reason);
    this.end(short);
    this.ports.effect({ kind: 'broken', reason: short });
  }

  end(reason: string): void {
    this.ended ??= reason;
    for (const finish of this.#tasks.values()) finish(new Error(reason));
    for (const cleanUp of this.#cleanups) cleanUp();
  }

  #flush(): void {
    const deliveries = this.#queue.splice(0);
    if (this.ended) return;
    this.ports.deliver(JSON.stringify(deliveries));
    this.ports.changed();
  }
}

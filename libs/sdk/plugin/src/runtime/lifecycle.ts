import type { PluginLogLine } from '@open-pets/protocol';
import * as z from 'zod';
import type { Delivery } from '../bridge.ts';
import { oneLine, printable } from '../text.ts';
import { Refusal } from './errors.ts';
import { accept } from './params.ts';
import type { Calls, Ports } from './ports.ts';
import type { Rates } from './quotas.ts';

const MAX_REASON_LENGTH = 300;
const MAX_LOG_LENGTH = 2000;

const settleSchema = z.object({
  task: z.number().optional(),
  failsAlone: z.boolean().optional(),
  error: z
    .object({ name: z.string(), message: z.string(), stack: z.string().optional() })
    .optional(),
});

const shorten = (reason: string): string => oneLine(reason.slice(0, MAX_REASON_LENGTH));

/** Decides when a plugin's code runs, and makes sure that none does once it has ended. */
export class Lifecycle {
  /** Why the plugin no longer runs. */
  ended: string | undefined;
  readonly #queue: Delivery[] = [];
  readonly #cleanups = new Set<() => void>();
  readonly #tasks = new Map<number, (error?: Error) => void>();
  #lastTask = 0;

  constructor(
    private readonly ports: Ports,
    private readonly rates: Rates,
  ) {}

  readonly calls: Calls = {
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

  log(level: PluginLogLine['level'], text: string): void {
    const at = this.ports.clock.now();
    const line = { at, level, text: printable(text.slice(0, MAX_LOG_LENGTH)).trimEnd() };
    this.ports.effect({ kind: 'log', line });
  }

  /** A plugin that fails in a loop must not flood the host with the news, so some goes unlogged. */
  warn(text: string, level: PluginLogLine['level'] = 'warn'): void {
    if (!this.ended && this.rates.take('logged failures')) this.log(level, text);
  }

  onEnd(work: () => void): void {
    this.#cleanups.add(work);
  }

  /** Queues a delivery, so that the guest is never entered from inside one of its own calls. */
  post(delivery: Delivery): void {
    if (this.#queue.push(delivery) === 1) queueMicrotask(() => this.#flush());
  }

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
      const cancelTimeout = this.at(this.ports.clock.now() + timeoutMs, () => {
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

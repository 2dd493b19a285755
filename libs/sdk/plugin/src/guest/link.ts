import {
  type Bridge,
  type Delivery,
  type Reply,
  type SUBSCRIPTION_KINDS,
  toThrown,
} from '../bridge.ts';
import type { Handler, Unsubscribe } from '../types/ui.ts';

/** The runtime's answer to a call that it would not make. It has logged why. */
class Rejected extends Error {}

function unwrap({ value, error }: Reply): unknown {
  if (error) throw Object.assign(new Rejected(error.message), { name: error.name });
  return value;
}

/** The guest's end of the bridge. It holds the plugin's handlers, which cannot cross it. */
export class Link {
  readonly #bridge: Bridge;
  readonly #channels = new Map<string, Set<Handler<never>>>();

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Gives a promise when the call is one that takes time. */
  call<Value = void>(method: string, params: object = {}): Value {
    const reply = JSON.parse(this.#bridge(method, JSON.stringify(params))) as Reply;
    const { later } = reply;
    if (!later) return unwrap(reply) as Value;
    return new Promise<Reply>((resolve) => this.bind(later, resolve)).then(unwrap) as Value;
  }

  ask<Value = void>(method: string, params?: object): Promise<Value> {
    return this.promised(() => this.call<Value>(method, params));
  }

  /** Runs `work` now, as a promise that a plugin may leave unawaited: a failure is always logged. */
  promised<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const promise = new Promise<Value>((resolve) => resolve(work()));
    promise.catch((error: unknown) => {
      if (error instanceof Rejected) return;
      void this.ask('log', { level: 'warn', text: `A call failed: ${toThrown(error).message}` });
    });
    return promise;
  }

  /** Makes `handler` the only one on a channel. */
  bind(channel: string, handler: Handler<never>): void {
    this.#channels.set(channel, new Set([handler]));
  }

  unbind(channel: string): void {
    this.#channels.delete(channel);
  }

  /** Calls a method that registers something, and binds its handler once it has been accepted. */
  register(channel: string, handler: Handler<never>, method: string, params: object): void {
    if (typeof handler !== 'function') throw new TypeError(`${method} needs a handler function.`);
    this.call(method, params);
    this.bind(channel, handler);
  }

  subscribe(
    kind: (typeof SUBSCRIPTION_KINDS)[number],
    topic: string,
    handler: Handler<never>,
  ): Unsubscribe {
    const backlog = this.call<unknown[]>('subscribe', { kind, topic });
    const channel = `${kind}:${topic}`;
    const handlers = this.#channels.get(channel) ?? new Set();
    const own: Handler<never> = (value) => handler(value);
    this.#channels.set(channel, handlers.add(own));
    for (const value of backlog) void Promise.resolve().then(() => this.#run([own], { value }));
    return () => {
      if (handlers.delete(own)) this.call('unsubscribe', { kind, topic });
    };
  }

  deliver(json: string): void {
    for (const delivery of JSON.parse(json) as Delivery[]) {
      const { channel, last } = delivery;
      const handlers = [...(this.#channels.get(channel) ?? [])];
      if (last) this.unbind(channel);
      void this.#run(handlers, delivery);
    }
  }

  async #run(
    handlers: Handler<never>[],
    { value, task, failsAlone }: Partial<Delivery>,
  ): Promise<void> {
    try {
      await Promise.all(handlers.map(async (handler) => handler(value as never)));
      if (task !== undefined) void this.ask('settle', { task });
    } catch (error) {
      void this.ask('settle', { task, failsAlone, error: toThrown(error) });
    }
  }
}

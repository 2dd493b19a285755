import { type Reply, toThrown } from '../bridge.ts';
import { parseTranslated } from '../text.ts';
import { QuotaError } from './errors.ts';
import type { Lifecycle } from './lifecycle.ts';
import type { Calls, Scope } from './ports.ts';
import { MAX_STORAGE_BYTES } from './storage.ts';

const MAX_PARAMS_LENGTH = 256 * 1024;

/** What a plugin stores or sends is data: it may be larger, and `$t:` means nothing in it. */
const CARRY_DATA = ['storage.set', 'net.fetch', 'net.stream', 'http.fetch'];

/** Hands each of a guest's calls to the part of the runtime that has it, and words the reply. */
export class Dispatcher {
  readonly #calls: Map<string, Calls[string]>;
  #lastReply = 0;

  constructor(
    private readonly scope: Scope,
    private readonly life: Lifecycle,
    parts: { calls: Calls }[],
  ) {
    this.#calls = new Map(parts.flatMap(({ calls }) => Object.entries(calls)));
  }

  reply(method: string, json: string): Reply {
    try {
      if (this.life.ended) throw new Error(this.life.ended);
      this.scope.spend('calls');
      const call = this.#calls.get(method);
      if (!call) throw new TypeError('There is no such method.');
      const value = call(this.#parse(method, json));
      return value instanceof Promise ? this.#replyLater(method, value) : { value };
    } catch (error) {
      return this.#refuse(method, error);
    }
  }

  #replyLater(method: string, result: Promise<unknown>): Reply {
    const channel = `reply:${++this.#lastReply}`;
    const send = (reply: Reply): void => this.life.post({ channel, value: reply, last: true });
    result.then(
      (value) => send({ value }),
      (error: unknown) => send(this.#refuse(method, error)),
    );
    return { later: channel };
  }

  #refuse(method: string, error: unknown): Reply {
    const { name, message } = toThrown(error);
    if (error instanceof QuotaError) this.life.fail(message);
    this.life.warn(`${method} was refused: ${message}`);
    return { error: { name, message } };
  }

  #parse(method: string, json: string): unknown {
    const isData = CARRY_DATA.includes(method);
    const limit = isData ? MAX_STORAGE_BYTES : MAX_PARAMS_LENGTH;
    if (json.length > limit)
      throw new QuotaError(`It passed more than ${limit / 1024} KiB to ${method}.`);
    return isData ? JSON.parse(json) : parseTranslated(json, this.scope.setup.messages);
  }
}

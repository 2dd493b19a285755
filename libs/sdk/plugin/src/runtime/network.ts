import * as z from 'zod';
import { toThrown } from '../bridge.ts';
import { destinationOf } from '../network/addresses.ts';
import { type OutgoingRequest, requestSchema } from '../network/request.ts';
import type { NetResponse } from '../types/net.ts';
import { Refusal } from './errors.ts';
import { accept } from './params.ts';
import type { Calls, Scope } from './scope.ts';

const MIB = 1024 * 1024;
const MAX_BODY_KIB = 256;
const MAX_OPEN_REQUESTS = 16;
const FETCH_LIMITS = { timeoutMs: 10_000, maxBytes: 4 * MIB };
const STREAM_LIMITS = { timeoutMs: 120_000, maxBytes: 10 * MIB };
const REDIRECTS = [301, 302, 303, 307, 308];
const SHOWN_HEADERS = [
  'content-type',
  'etag',
  'last-modified',
  'retry-after',
  'x-ratelimit-remaining',
];

const streamSchema = z.object({ stream: z.int() });

type Checked = OutgoingRequest & { timeoutMs?: number };
type Head = Omit<NetResponse, 'text' | 'json'>;

/** `ctx.net` and `ctx.http`. What goes wrong on the way is a `Refusal`, which stops no plugin. */
export class Network {
  readonly #open = new Set<AbortController>();

  constructor(private readonly scope: Scope) {
    scope.onEnd(() => this.#open.forEach((request) => request.abort()));
  }

  readonly calls: Calls = {
    'net.fetch': (params) => this.#fetch(this.#check(params)),
    'http.fetch': (params) => {
      const request = this.#check(params);
      if (request.method === 'GET' && request.reach === 'public') return this.#fetch(request);
      throw new TypeError('http.fetch only reads from public hosts. Use net.fetch.');
    },
    'net.stream': (params) => {
      const channel = `stream:${accept(streamSchema, params).stream}`;
      return this.#exchange(this.#check(params), STREAM_LIMITS, (value) => {
        if (value) this.scope.post({ channel, value });
      }).then(({ status, ok }) => ({ status, ok }));
    },
  };

  #check(params: unknown): Checked {
    const { scope } = this;
    scope.need('network');
    scope.spend('requests');
    const request = accept(requestSchema, params);
    if (request.method !== 'GET') scope.need('network:write');

    const destination = destinationOf(request.url);
    if ('problem' in destination) throw new Refusal(`The address ${destination.problem}.`);
    if (!scope.setup.allowsHost(destination.host)) {
      throw new Refusal(`${destination.host} is not one of the plugin’s approved hosts.`);
    }
    if (destination.reach === 'local') scope.need('network:local');
    if (Buffer.byteLength(request.body ?? '') > MAX_BODY_KIB * 1024) {
      throw new Refusal(`The body is larger than ${MAX_BODY_KIB} KiB.`);
    }
    if (this.#open.size >= MAX_OPEN_REQUESTS) {
      throw new Refusal(`${MAX_OPEN_REQUESTS} requests are open already.`);
    }
    return { ...request, ...destination };
  }

  async #fetch(request: Checked): Promise<NetResponse> {
    let text = '';
    const head = await this.#exchange(request, FETCH_LIMITS, (piece) => (text += piece));
    return { ...head, text };
  }

  /** The time limit covers the whole exchange, so a reply that never ends is cut off too. */
  async #exchange(
    request: Checked,
    limits: typeof FETCH_LIMITS,
    receive: (text: string) => void,
  ): Promise<Head> {
    const { timeoutMs = limits.timeoutMs } = request;
    const control = new AbortController();
    const cancelTimeout = this.scope.after(timeoutMs, () => control.abort());
    this.#open.add(control);
    try {
      const { status, headers, body } = await this.scope.ports.send(request, control.signal);
      if (REDIRECTS.includes(status)) throw new Error('it redirects, which is not followed');

      const decoder = new TextDecoder();
      let bytes = 0;
      for await (const chunk of body) {
        bytes += chunk.length;
        if (bytes > limits.maxBytes) throw new Error(`it sent over ${limits.maxBytes / MIB} MiB`);
        receive(decoder.decode(chunk, { stream: true }));
      }
      // A reply with no stated length seems to end well when its connection is cut.
      control.signal.throwIfAborted();
      receive(decoder.decode());

      const shown = SHOWN_HEADERS.filter((name) => headers[name] !== undefined);
      return {
        status,
        ok: status >= 200 && status < 300,
        headers: Object.fromEntries(shown.map((name) => [name, String(headers[name])])),
      };
    } catch (error) {
      const why = control.signal.aborted
        ? `it took over ${timeoutMs / 1000} s`
        : toThrown(error).message;
      // The rest of the address stays out of the log, since a webhook's path is its password.
      throw new Refusal(`The request to ${request.host} failed: ${why}.`);
    } finally {
      cancelTimeout();
      control.abort();
      this.#open.delete(control);
    }
  }
}

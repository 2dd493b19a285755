import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type StreamEvent, dialectAt } from './dialects.ts';
import { Gate, type Step } from './script.ts';

const UNSCRIPTED: Step = { say: 'Nothing to add.' };

function serialize(event: StreamEvent): string {
  if (event === '[DONE]') return `data: ${event}\n\n`;
  return `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
}

/** A scripted model on loopback. It speaks whichever API the request's path belongs to. */
export class MockModel {
  /** The text of each request that the script answered. */
  readonly requests: string[] = [];
  readonly #server = createServer((request, response) => {
    // An agent that is interrupted or killed drops its request.
    this.#answer(request, response).catch(() => response.destroy());
  });
  #steps: Step[] = [];
  #replies = 0;
  #hold?: Gate;

  /** `aside` matches the requests with tools that are no part of a turn, such as for a title. */
  constructor(readonly aside?: RegExp) {}

  /** Returns the origin to give the agent. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Replaces the script. Each step answers once, but a failure at the end meets every retry. */
  play(...steps: Step[]): void {
    this.#steps = steps;
  }

  /** Takes requests while `action` runs, and answers them after it. */
  async holdingReplies(action: () => Promise<void>): Promise<void> {
    const hold = new Gate();
    this.#hold = hold;
    await action().finally(hold.open);
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #next(request: string): Step {
    const { tools = [] } = JSON.parse(request) as { tools?: unknown[] };
    if (tools.length === 0 || this.aside?.test(request)) return UNSCRIPTED;
    this.requests.push(request);
    const step = this.#steps.find(({ when }) => when?.(request) ?? true) ?? UNSCRIPTED;
    const repeats = 'fail' in step && step === this.#steps.at(-1);
    if (!repeats) this.#steps = this.#steps.filter((other) => other !== step);
    return step;
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const dialect = dialectAt(new URL(request.url ?? '', 'http://mock').pathname);
    if (!dialect || request.method !== 'POST') return void response.writeHead(404).end();

    const step = this.#next(await text(request));
    await this.#hold?.pass();
    await step.gate?.pass();
    if ('fail' in step) {
      const error = { type: 'invalid_request_error', code: step.fail, message: 'Scripted failure' };
      response.writeHead(step.fail, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ type: 'error', error }));
    } else {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(dialect(step, String(++this.#replies)).map(serialize).join(''));
    }
  }
}

// What the plugins that run inside an agent's own process have in common.
import { classifyTool, isOwnTool, isShellTool } from '@open-pets/agent-events';
import type { SessionChange } from '@open-pets/protocol';
import { type Client, type ClientOptions, createClient } from './client.ts';
import { debug } from './errors.ts';

export { type Payload, listIn, objectIn } from './payload.ts';
export { waitAtMost } from './wait-at-most.ts';

const CALL_TIMEOUT_MS = 500;

/** A handler that neither throws nor returns anything, since agents act on both. */
export function harmless<Args extends unknown[]>(
  handler: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    try {
      handler(...args);
    } catch (error) {
      debug(error);
    }
  };
}

/**
 * Takes an agent's events and deals with them a moment later, in order. Agents wait for their
 * handlers, and reading a long command takes more time than a handler may.
 */
export class Inbox {
  readonly #pending: (() => void)[] = [];

  /** A handler for the agent, which only queues the event for `handle`. */
  handler<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
    const handleSafely = harmless(handle);
    return (...args) => {
      const count = this.#pending.push(() => handleSafely(...args));
      if (count === 1) setTimeout(() => this.drain(), 0).unref();
    };
  }

  /** Deals with the queued events at once, as a shutdown must. */
  drain(): void {
    for (const handle of this.#pending.splice(0)) handle();
  }
}

type Call = (client: Client) => Promise<unknown>;

/**
 * Makes calls that a handler must not wait for. One runs at a time, and of those that pile up
 * behind it only the latest is made. They never fail, and never keep the process alive.
 */
export function inBackground(options: ClientOptions = {}): (call: Call) => void {
  let next: Call | undefined;
  let busy = false;

  async function drain(): Promise<void> {
    for (let call = next; call; call = next) {
      next = undefined;
      try {
        await call(createClient({ timeoutMs: CALL_TIMEOUT_MS, unref: true, ...options }));
      } catch (error) {
        debug(error);
      }
    }
    busy = false;
  }

  return (call) => {
    next = call;
    if (!busy) setTimeout(() => void drain(), 0).unref();
    busy = true;
  };
}

/** The start of a tool call, as a category. Our own tools are not work to show. */
export function toolStart(
  name: unknown,
  call: unknown,
  command: unknown,
): SessionChange | undefined {
  const tool = typeof name === 'string' ? name : '';
  if (isOwnTool(tool)) return undefined;
  const activity = classifyTool(tool, command);
  const reaction = activity === 'working' && isShellTool(tool) ? 'running' : undefined;
  return { kind: 'tool-start', call: call as string, activity, reaction };
}

/** The end of one tool call, or of all when the agent names none. */
export function toolEnd(call: unknown): SessionChange {
  return { kind: 'tool-end', calls: typeof call === 'string' ? [call] : undefined };
}

/** Which conversation each subagent's own session belongs to. */
export class Lineage {
  readonly #roots = new Map<string, string>();

  adopt(child: unknown, parent: unknown): void {
    if (typeof child !== 'string' || typeof parent !== 'string' || child === parent) return;
    this.#roots.set(child, this.#roots.get(parent) ?? parent);
  }

  forget(id: string): void {
    this.#roots.delete(id);
  }

  /** A subagent reports as an actor in the main conversation, however deeply it is nested. */
  place(id: string): { session: string; actor?: string } {
    const root = this.#roots.get(id);
    return root === undefined ? { session: id } : { session: root, actor: id };
  }
}

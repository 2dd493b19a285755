import type { SessionEvent } from '@open-pets/protocol';
import { type ClientError, debug } from './errors.ts';
import { type Report, terminalIds, toEvent } from './events.ts';
import { type TransportOptions, selectTransport } from './select-transport.ts';
import type { Transport } from './transport.ts';
import { waitAtMost } from './wait-at-most.ts';

const MAX_QUEUED = 256;
const SEND_TIMEOUT_MS = 1_000;
const RETRY_MS = 3_000;
const FLUSH_TIMEOUT_MS = 500;

const HOST_AWAY = ['unavailable', 'connect_timeout', 'response_timeout', 'connection_closed'];

export interface ReporterOptions extends TransportOptions {
  agent: string;
  pet?: string;
}

export interface Reporter {
  /** Queues the event and returns at once. It never throws, and never keeps the process alive. */
  report(report: Report): void;
  /** Waits, for half a second at most, until the queue is sent. For an agent's shutdown. */
  flush(): Promise<void>;
}

/** The oldest event of whoever has queued most, so that one's work never pushes out another's wait. */
function mostExpendable(queue: readonly SessionEvent[]): number {
  const senders = queue.map(({ session, actor }) => `${session} ${actor}`);
  const counts = new Map<string, number>();
  for (const sender of senders) counts.set(sender, (counts.get(sender) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return senders.findIndex((sender) => counts.get(sender) === most);
}

/**
 * For plugins that run inside the agent. Events go out in order. While the host is away the latest
 * ones are kept, so that a host that starts later still learns of an open wait.
 */
export function createReporter(options: ReporterOptions): Reporter {
  let transport: Transport | undefined;
  const { agent, pet } = options;
  const terminal = terminalIds(options.env ?? process.env);
  const queue: SessionEvent[] = [];
  let lastAt = 0;
  let timer: NodeJS.Timeout | undefined;
  let sending: Promise<void> | undefined;

  async function sendAll(): Promise<void> {
    for (let event = queue.shift(); event; event = queue.shift()) {
      try {
        // Chosen here, where a wrong remote configuration cannot reach the agent.
        transport ??= selectTransport(options);
        await transport.call('session.event', event, { timeoutMs: SEND_TIMEOUT_MS, unref: true });
      } catch (error) {
        debug(error, options.env);
        if (!HOST_AWAY.includes((error as ClientError).code)) continue;
        queue.unshift(event);
        return;
      }
    }
  }

  function send(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    sending ??= sendAll().finally(() => {
      sending = undefined;
      if (queue.length > 0) sendAfter(RETRY_MS);
    });
    return sending;
  }

  function sendAfter(delayMs: number): void {
    if (!sending) timer ??= setTimeout(() => void send(), delayMs).unref();
  }

  return {
    report(report) {
      // Two events of one millisecond still need an order.
      lastAt = Math.max(Date.now(), lastAt + 0.01);
      const event = toEvent(report, { agent, pet, terminal, at: lastAt });
      if (!event) return;
      if (queue.push(event) > MAX_QUEUED) queue.splice(mostExpendable(queue), 1);
      sendAfter(0);
    },
    flush: () => waitAtMost(send(), FLUSH_TIMEOUT_MS),
  };
}

// A reporter's side of its lease. It sends each session's whole state, and tells it all again to a
// host that was absent, frozen or restarted. None of its timers or sockets keeps the process alive.
import { type Conversation, latestFacts, statusOf } from '@open-pets/agent-events/sessions';
import { REPORT_HEARTBEAT_MS, type SessionEvent, type SessionReport } from '@open-pets/protocol';
import { debug, isHostAway } from './errors.ts';
import { type TransportOptions, selectTransport } from './select-transport.ts';
import type { Transport } from './transport.ts';

const MAX_QUEUED = 256;
const SEND_TIMEOUT_MS = 1_000;
const RETRY_MS = 1_000;

type State = Omit<SessionReport, 'reporter'>;

const isActive = ({ status }: State): boolean =>
  status.state === 'busy' || status.state === 'waiting';

/** What an earlier event told of the session still holds when a later one leaves it out. */
function stateAfter(event: SessionEvent, conversation: Conversation, before?: State): State {
  const { agent, session, pidSpace } = event;
  return {
    agent,
    session,
    pidSpace,
    ...latestFacts(event, before),
    status: statusOf(conversation),
    isOver: conversation.isOver,
  };
}

export interface LinkOptions extends TransportOptions {
  since?: number;
  /** Called when `hostWatchesAgent` may have changed, as when the host has seen the agent die. */
  onChange?(): void;
}

export class ReporterLink {
  /** The latest session whose end a host has confirmed. */
  lastEndDelivered?: string;
  readonly #id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
  readonly #since: number;
  /** The latest state of each live session. */
  readonly #latest = new Map<string, State>();
  /** The sessions that a host has heard of, and so must hear the end of. */
  readonly #told = new Set<string>();
  #queue: State[] = [];
  #serial = 0;
  #transport?: Transport;
  #sending?: Promise<void>;
  #timer?: NodeJS.Timeout;
  #isHostAway = false;
  #lease?: AbortController;
  #watchesProcess = false;

  constructor(private readonly options: LinkOptions) {
    this.#since = options.since ?? Date.now();
  }

  /** Whether the host will say so when the agent's process dies. */
  get hostWatchesAgent(): boolean {
    return this.#lease !== undefined && this.#watchesProcess;
  }

  /** Queues the state that the conversation is in after `event`, unless that is no change. */
  update(event: SessionEvent, conversation: Conversation): void {
    const before = this.#latest.get(event.session);
    const state = stateAfter(event, conversation, before);
    if (!event.speech && JSON.stringify(state) === JSON.stringify(before)) return;

    if (state.isOver) this.#latest.delete(event.session);
    else this.#latest.set(event.session, state);
    if (this.#queue.push({ ...state, speech: event.speech }) > MAX_QUEUED) this.#queueEverything();
    if (!this.#isHostAway) this.#sendAfter(0);
  }

  /** Stops reporting a session, without ending it. */
  forget(session: string): void {
    this.#latest.delete(session);
    this.#told.delete(session);
    if (this.#latest.size === 0) this.#lease?.abort();
  }

  /** Resolves once the queue is sent, or the host has turned out to be away. */
  send(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#isHostAway) this.#queueEverything();
    this.#sending ??= this.#sendQueue().finally(() => {
      this.#sending = undefined;
      if (this.#isHostAway) this.#sendAfter(RETRY_MS);
      else if (this.#queue.length > 0) this.#sendAfter(0);
      else this.#scheduleHeartbeat();
      this.options.onChange?.();
    });
    return this.#sending;
  }

  #sendAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    if (!this.#sending) this.#timer = setTimeout(() => void this.send(), delayMs).unref();
  }

  #scheduleHeartbeat(): void {
    if (![...this.#latest.values()].some(isActive)) return;
    this.#timer = setTimeout(() => {
      this.#queue.push(...[...this.#latest.values()].filter(isActive));
      void this.send();
    }, REPORT_HEARTBEAT_MS).unref();
  }

  /** Replaces the queue with how things stand now. */
  #queueEverything(): void {
    const ends = this.#queue.filter(({ isOver, session }) => isOver && this.#told.has(session));
    this.#queue = [...ends, ...this.#latest.values()];
  }

  async #sendQueue(): Promise<void> {
    this.#isHostAway = false;
    for (let state = this.#queue.shift(); state; state = this.#queue.shift()) {
      try {
        await this.#report(state);
      } catch (error) {
        debug(error, this.options.env);
        if (!isHostAway(error)) continue;
        this.#queue.unshift(state);
        this.#isHostAway = true;
        return;
      }
    }
  }

  async #report(state: State): Promise<void> {
    // Chosen here, where a wrong remote configuration cannot reach the agent.
    const transport = (this.#transport ??= selectTransport(this.options));
    const reporter = { id: this.#id, since: this.#since, serial: ++this.#serial };
    const options = { timeoutMs: SEND_TIMEOUT_MS, unref: true };
    const reply = await transport.call('session.report', { ...state, reporter }, options);
    this.#watchesProcess = reply.watchesProcess;

    if (state.isOver) {
      this.#told.delete(state.session);
      this.lastEndDelivered = state.session;
    } else this.#told.add(state.session);
    if (this.#latest.size === 0) this.#lease?.abort();
    else if (!this.#lease && transport.kind === 'local') void this.#holdLease(transport);
  }

  async #holdLease(transport: Transport): Promise<void> {
    const { signal } = (this.#lease = new AbortController());
    try {
      const options = { timeoutMs: Infinity, unref: true, signal };
      await transport.call('session.hold', { reporter: this.#id }, options);
    } catch (error) {
      if (isHostAway(error) && this.#latest.size > 0) {
        this.#isHostAway = true;
        this.#sendAfter(RETRY_MS);
      }
    }
    this.#lease = undefined;
    this.options.onChange?.();
  }
}

import type { Report, SessionChange } from '@open-pets/client';
import { Inbox, type Payload, objectIn, toolEnd, toolStart } from '@open-pets/client/in-process';
import type { PiApi, PiContext } from './api.ts';
import { Run } from './run.ts';

type Handle = (event: Payload, context?: PiContext) => void;

function lastStopReason(messages: unknown): unknown {
  if (!Array.isArray(messages)) return undefined;
  const isAnswer = (message: unknown): boolean => objectIn(message).role === 'assistant';
  return objectIn(messages.findLast(isAnswer)).stopReason;
}

/**
 * Reports the events that Pi and its forks have in common. Each agent adds its own with `on`.
 * `tool_call` is left alone, because its handlers can block the tool. The session's name is not
 * sent either: nothing tells one that the user typed from one that was made from a prompt.
 */
export class SessionWatcher {
  readonly run = new Run((change) => this.send(change));
  readonly #inbox = new Inbox();
  #session: string | undefined;
  #context: Pick<Report, 'folder' | 'headless'> = {};

  constructor(
    private readonly pi: PiApi,
    private readonly report: (report: Report) => void,
  ) {
    const { run } = this;
    this.on('agent_start', () => run.startAttempt());
    this.on('turn_start', () => this.send({ kind: 'progress' }));
    this.on('tool_execution_start', ({ toolName, toolCallId, args }) =>
      this.send(toolStart(toolName, toolCallId, objectIn(args).command)),
    );
    this.on('tool_execution_end', ({ toolCallId }) => this.send(toolEnd(toolCallId)));
    this.on('turn_end', ({ message }) => (run.stopReason = objectIn(message).stopReason));
    this.on('agent_end', ({ messages }) => {
      run.stopReason = lastStopReason(messages) ?? run.stopReason;
    });
  }

  get session(): string {
    return this.#session ?? `pi-${process.pid}`;
  }

  send(change: SessionChange | undefined): void {
    if (!change) return;
    this.report({ ...change, ...this.#context, session: this.session, pid: process.pid });
  }

  on(name: string, handle: Handle): void {
    this.pi.on(name, this.#handler(handle));
  }

  /** `handle` runs at once and after all earlier events. The agent then waits for `finish`. */
  onShutdown(handle: Handle, finish: (event: Payload) => Promise<void> | undefined): void {
    const enqueue = this.#handler(handle);
    this.pi.on('session_shutdown', (event, context) => {
      enqueue(event, context);
      this.#inbox.drain();
      return finish(objectIn(event));
    });
  }

  end(): void {
    this.run.abandon();
    this.send({ kind: 'end' });
  }

  #handler(handle: Handle): (event: unknown, context?: PiContext) => void {
    return this.#inbox.handler((event: unknown, context?: PiContext) => {
      if (context) this.#moveTo(context);
      handle(objectIn(event), context);
    });
  }

  /** An extension that outlives its session learns of the next one only by the new id. */
  #moveTo({ sessionManager, cwd, hasUI }: PiContext): void {
    const session = sessionManager?.getSessionId() ?? this.#session;
    if (this.#session !== undefined && session !== this.#session) this.end();
    this.#session = session;
    this.#context = { folder: cwd ?? this.#context.folder, headless: hasUI === false };
  }
}

import { Worker } from 'node:worker_threads';
import { type Refusable, requestFailed } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import type {
  FromShell,
  FromThread,
  News,
  Order,
  Report,
  RunId,
  ShellRequest,
  ToThread,
} from './messages.ts';

/**
 * The sandbox stops a loop by itself well before this, unless the loop is inside a built-in
 * function.
 */
const STALL_MS = 5000;

export interface ThreadListener {
  report(run: RunId, report: Report): void;
  shell(run: RunId, request: ShellRequest): void;
  /** The thread is gone with all its plugins. `culprit` is the one whose code it was running. */
  lost(culprit: RunId | undefined, reason: string): void;
}

/** The host's end of the worker thread that all plugins share. */
export interface PluginThread {
  tell(news: News | FromShell): void;
  /** Finishes when the thread has carried out the order. */
  order(run: RunId, order: Order): Refusable<void>;
  /** No order is waiting for its answer. */
  isIdle(): boolean;
  close(): void;
}

export function openThread(script: string, listener: ThreadListener): PluginThread {
  const worker = new Worker(script, {
    env: {},
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  const waiting = new Map<number, (error?: string) => void>();
  let lastTicket = 0;
  let busyRun: RunId | undefined;
  let watchdog: NodeJS.Timeout | undefined;

  function close(reason = 'The plugin has stopped.'): void {
    clearTimeout(watchdog);
    worker.removeAllListeners('message');
    void worker.terminate();
    for (const finish of waiting.values()) finish(reason);
  }

  function lose(reason: string): void {
    listener.lost(busyRun, reason);
    close(reason);
  }

  worker.on('error', ({ message }) => lose(`Its sandbox failed: ${message}`));
  worker.on('message', (message: FromThread) => {
    switch (message.kind) {
      case 'report':
        return listener.report(message.run, message.report);
      case 'shell':
        return listener.shell(message.run, message.request);
      case 'done':
        return waiting.get(message.ticket)?.(message.error);
      case 'busy':
        clearTimeout(watchdog);
        busyRun = message.run;
        if (busyRun === undefined) return;
        watchdog = setTimeout(
          lose,
          STALL_MS,
          `It ran for more than ${STALL_MS / 1000} s without a pause.`,
        );
    }
  });

  return {
    tell: (news) => worker.postMessage(news),
    order: (run, order) =>
      Effect.callback((resume) => {
        const ticket = ++lastTicket;
        worker.postMessage({ kind: 'order', run, ticket, order } satisfies ToThread);
        waiting.set(ticket, (error) => {
          waiting.delete(ticket);
          resume(error === undefined ? Effect.void : requestFailed(error));
        });
      }),
    isIdle: () => waiting.size === 0,
    close,
  };
}

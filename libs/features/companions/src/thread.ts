import { Worker } from 'node:worker_threads';
import type { FromThread, News, Order, Report, RunId, ToThread } from './messages.ts';

/** The sandbox stops a loop by itself well before this, save one inside a built-in function. */
const STALL_MS = 5000;

export interface ThreadListener {
  report(run: RunId, report: Report): void;
  /** The thread is gone with all its plugins. `culprit` is the one whose code it was running. */
  lost(culprit: RunId | undefined, reason: string): void;
}

/** The host's end of the worker thread that all plugins share. */
export class PluginThread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (error?: string) => void>();
  #lastTicket = 0;
  #busy: RunId | undefined;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(
    script: string,
    private readonly listener: ThreadListener,
  ) {
    this.#worker = new Worker(script, {
      env: {},
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on('message', (message: FromThread) => this.#receive(message));
    this.#worker.on('error', ({ message }) => this.#lose(`Its sandbox failed: ${message}`));
  }

  tell(news: News): void {
    this.#worker.postMessage(news);
  }

  order(run: RunId, order: Order): Promise<void> {
    return new Promise((resolve, reject) => {
      const ticket = ++this.#lastTicket;
      this.#worker.postMessage({ kind: 'order', run, ticket, order } satisfies ToThread);
      this.#waiting.set(ticket, (error) =>
        error === undefined ? resolve() : reject(new Error(error)),
      );
    });
  }

  get idle(): boolean {
    return this.#waiting.size === 0;
  }

  close(reason = 'The plugin has stopped.'): void {
    clearTimeout(this.#watchdog);
    this.#worker.removeAllListeners('message');
    void this.#worker.terminate();
    for (const finish of this.#waiting.values()) finish(reason);
    this.#waiting.clear();
  }

  #lose(reason: string): void {
    this.listener.lost(this.#busy, reason);
    this.close(reason);
  }

  #receive(message: FromThread): void {
    switch (message.kind) {
      case 'report':
        return this.listener.report(message.run, message.report);
      case 'done':
        this.#waiting.get(message.ticket)?.(message.error);
        return void this.#waiting.delete(message.ticket);
      case 'busy':
        clearTimeout(this.#watchdog);
        this.#busy = message.run;
        if (message.run === undefined) return;
        this.#watchdog = setTimeout(() => {
          this.#lose(`It ran for more than ${STALL_MS / 1000} s without a pause.`);
        }, STALL_MS);
    }
  }
}

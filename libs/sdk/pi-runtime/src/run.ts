import type { SessionChange } from '@open-pets/client';

/** Pi's default pauses before a retry, each with a little to spare. */
const RETRY_PAUSES_MS = [2_500, 4_500, 8_500] as const;

const ENDING_OF_STOP_REASON: Partial<Record<string, 'failed' | 'interrupted'>> = {
  error: 'failed',
  aborted: 'interrupted',
};

/** One prompt's work. Pi starts and ends its agent once for each attempt at it. */
export class Run {
  /** Why the model last stopped. */
  stopReason: unknown;
  #attempts = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (change: SessionChange) => void) {}

  get isUnderWay(): boolean {
    return this.#attempts > 0;
  }

  startAttempt(): void {
    clearTimeout(this.#timer);
    this.stopReason = undefined;
    this.send({ kind: ++this.#attempts === 1 ? 'prompt' : 'progress' });
  }

  /** For a Pi that never says that it has settled: an error is final once no retry has followed. */
  settleUnlessRetried(): void {
    if (this.stopReason !== 'error') return this.settle();
    const pause = RETRY_PAUSES_MS[this.#attempts - 1] ?? 0;
    this.#timer = setTimeout(() => this.settle(), pause).unref();
  }

  settle(): void {
    clearTimeout(this.#timer);
    if (!this.isUnderWay) return;
    this.#attempts = 0;
    this.send({ kind: ENDING_OF_STOP_REASON[String(this.stopReason)] ?? 'done' });
  }

  /** The session closes. Work that had reached neither an answer nor an error was cut short. */
  abandon(): void {
    if (this.stopReason !== 'stop' && this.stopReason !== 'error') this.stopReason = 'aborted';
    this.settle();
  }
}

import { QuotaError } from './errors.ts';

const PER_MINUTE = {
  'pet actions': 60,
  'log lines': 200,
  sounds: 20,
  toasts: 20,
  notifications: 10,
  requests: 30,
  'logged failures': 200,
  'changes to what it shows': 600,
  calls: 12_000,
};

const AT_ONCE = {
  schedules: 64,
  timers: 64,
  'subscriptions of one kind': 64,
  commands: 32,
  capabilities: 32,
  bubbles: 8,
  'Intl formats': 256,
};

/** How many calls of each kind are freed by one action of the user's. */
const FREED_BY_AN_ACTION = 3;

export type Rate = keyof typeof PER_MINUTE;

export function hasRoom(what: keyof typeof AT_ONCE, held: number): boolean {
  return held < AT_ONCE[what];
}

export function claimRoom(what: keyof typeof AT_ONCE, held: number): void {
  if (!hasRoom(what, held))
    throw new QuotaError(`It asked for more than ${AT_ONCE[what]} ${what} at once.`);
}

/** Counts each kind of call over the last minute. */
export class Rates {
  readonly #recent = new Map<Rate, number[]>();

  constructor(private readonly clock: { now(): number }) {}

  spend(rate: Rate): void {
    if (this.take(rate)) return;
    throw new QuotaError(`It flooded: more than ${PER_MINUTE[rate]} ${rate} in a minute.`);
  }

  /** Counts one more, unless the minute is full. */
  take(rate: Rate): boolean {
    const now = this.clock.now();
    const times = this.#recent.get(rate) ?? [];
    this.#recent.set(rate, times);
    // Measured both ways, so that a clock that is set back does not make a minute last longer.
    while (Math.abs(now - (times[0] ?? now)) >= 60_000) times.shift();
    const isFull = times.length >= PER_MINUTE[rate];
    if (!isFull) times.push(now);
    return !isFull;
  }

  /** Frees a few calls of each kind, so that answering a user's fast clicks is never a flood. */
  userActed(): void {
    for (const times of this.#recent.values()) times.splice(0, FREED_BY_AN_ACTION);
  }
}

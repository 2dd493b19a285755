import type { Clock } from '../runtime/ports.ts';
import type { Duration } from '../types/testing.ts';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function toMilliseconds(duration: Duration): number {
  const [, amount, unit = 'ms'] = /^(\d+(?:\.\d+)?)\s*(ms|s|m|h|d)?$/.exec(String(duration)) ?? [];
  const milliseconds = Number(amount) * Number(UNIT_MS[unit]);
  if (Number.isFinite(milliseconds)) return milliseconds;
  throw new TypeError(`"${duration}" is not a duration such as 500, "90s", "25m", "2h" or "1d".`);
}

export class FakeClock implements Clock {
  readonly #pending = new Set<{ time: number; work: () => void }>();

  constructor(public time: number) {}

  now(): number {
    return this.time;
  }

  at(time: number, work: () => void): () => void {
    const entry = { time, work };
    this.#pending.add(entry);
    return () => void this.#pending.delete(entry);
  }

  /** Moves to the earliest work due by `limit` and runs it. Returns false when there is none. */
  runNext(limit: number): boolean {
    const [next] = [...this.#pending].sort((a, b) => a.time - b.time);
    if (!next || next.time > limit) return false;
    this.#pending.delete(next);
    this.time = Math.max(this.time, next.time);
    next.work();
    return true;
  }

  /** A `Date` whose present is this clock's. */
  dateClass(): DateConstructor {
    return new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length ? args : [this.time]),
      get: (target, key) => (key === 'now' ? () => this.time : Reflect.get(target, key)),
    });
  }
}

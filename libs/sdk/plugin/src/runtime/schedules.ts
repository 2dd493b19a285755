import { Cron } from 'croner';
import * as z from 'zod';
import { CLOCK_TIME, identifier } from '../text.ts';
import { accept, byId } from './params.ts';
import { claimRoom } from './quotas.ts';
import type { Calls, Scope } from './scope.ts';

const MIN_EVERY_MS = 10 * 60_000;
const MIN_TIMER_INTERVAL_MS = 100;

const id = identifier;
const ruleSchema = z.discriminatedUnion('kind', [
  z.object({ id, kind: z.literal('once'), delayMs: z.number() }),
  z.object({ id, kind: z.literal('every'), intervalMs: z.number().min(MIN_EVERY_MS) }),
  z.object({
    id,
    kind: z.literal('daily'),
    time: z.string().regex(CLOCK_TIME, 'must be HH:mm'),
    days: z.array(z.int().min(0).max(6)).optional(),
  }),
  z.object({ id, kind: z.literal('cron'), expression: z.string().max(200) }),
  z.object({
    id,
    kind: z.literal('at'),
    time: z
      .union([z.string(), z.number()])
      .transform((time) => new Date(time).getTime())
      .refine(Number.isFinite, 'must be an ISO 8601 time'),
  }),
]);
const timerId = z.object({ id: z.number() });
const timerSchema = timerId.extend({ delayMs: z.number(), repeats: z.boolean() });

/** The first run after `now`. It counts from the present, so runs missed in sleep are skipped. */
type Recurrence = (now: number) => number | undefined;

interface Timing {
  first: number | undefined;
  next?: Recurrence;
}

export function cronRecurrence(expression: string): Recurrence {
  const cron = new Cron(expression, { mode: '5-part' });
  return (now) => cron.nextRun(new Date(now))?.getTime();
}

function timing(rule: z.infer<typeof ruleSchema>, now: number): Timing {
  const recurring = (next: Recurrence): Timing => ({ first: next(now), next });
  switch (rule.kind) {
    case 'once':
      return { first: now + rule.delayMs };
    case 'at':
      return { first: rule.time };
    case 'every':
      return recurring((time) => time + rule.intervalMs);
    case 'cron':
      return recurring(cronRecurrence(rule.expression));
    case 'daily': {
      const [hour, minute] = rule.time.split(':').map(Number);
      return recurring(cronRecurrence(`${minute} ${hour} * * ${rule.days?.join(',') || '*'}`));
    }
  }
}

/** Named things that come due, each delivered on the channel `<prefix>:<id>`. */
class Agenda {
  readonly entries = new Map<string, { nextRunMs: number; cancel: () => void }>();

  constructor(
    private readonly scope: Scope,
    private readonly prefix: 'schedule' | 'timer',
  ) {}

  set(id: string, { first, next }: Timing): void {
    const { scope } = this;
    if (first === undefined) throw new TypeError('That time never comes.');
    this.cancel(id);
    claimRoom(`${this.prefix}s`, this.entries.size);
    const cancel = scope.at(first, () => {
      const following = next?.(scope.ports.clock.now());
      this.entries.delete(id);
      if (following !== undefined) this.set(id, { first: following, next });
      scope.post({ channel: `${this.prefix}:${id}`, last: following === undefined });
    });
    this.entries.set(id, { nextRunMs: first, cancel });
  }

  cancel(id: string): void {
    this.entries.get(id)?.cancel();
    this.entries.delete(id);
  }
}

/** `ctx.schedule`, and the `setTimeout` family. */
export class Schedules {
  readonly #schedules: Agenda;
  readonly #timers: Agenda;

  constructor(private readonly scope: Scope) {
    this.#schedules = new Agenda(scope, 'schedule');
    this.#timers = new Agenda(scope, 'timer');
  }

  readonly calls: Calls = {
    'schedule.set': (params) => {
      this.scope.need('schedule');
      const rule = accept(ruleSchema, params);
      this.#schedules.set(rule.id, timing(rule, this.scope.ports.clock.now()));
    },
    'schedule.cancel': (params) => {
      this.scope.need('schedule');
      this.#schedules.cancel(accept(byId, params).id);
    },
    'schedule.list': () => {
      this.scope.need('schedule');
      return this.list();
    },
    'timer.set': (params) => {
      const { id, delayMs, repeats } = accept(timerSchema, params);
      const next: Recurrence = (now) =>
        now + Math.max(delayMs, repeats ? MIN_TIMER_INTERVAL_MS : 4);
      const first = next(this.scope.ports.clock.now());
      this.#timers.set(String(id), { first, next: repeats ? next : undefined });
    },
    'timer.clear': (params) => this.#timers.cancel(String(accept(timerId, params).id)),
  };

  list(): { id: string; nextRunMs: number }[] {
    return [...this.#schedules.entries].map(([id, { nextRunMs }]) => ({ id, nextRunMs }));
  }
}

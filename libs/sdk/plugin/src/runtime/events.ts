import type { PluginPermission, SessionRow } from '@open-pets/protocol';
import * as z from 'zod';
import type { DayPart, PluginEvents, SessionChanged } from '../types/events.ts';
import { accept } from './params.ts';
import type { Calls, Scope } from './ports.ts';
import { claimRoom } from './quotas.ts';
import { cronRecurrence } from './schedules.ts';

const EVENT_NAMES: readonly (keyof PluginEvents)[] = [
  'pet:clicked',
  'pet:doubleClicked',
  'agent:activity',
  'session:changed',
  'config:changed',
  'day:partChanged',
];

/** The hour at which each part of the day begins, latest first. */
const DAY_PARTS: [number, DayPart][] = [
  [22, 'night'],
  [17, 'evening'],
  [12, 'afternoon'],
  [5, 'morning'],
];

const subscriptionSchema = z.object({
  kind: z.enum(['event', 'storage', 'config', 'menu']),
  topic: z.string().max(256),
});
type Subscription = z.infer<typeof subscriptionSchema>;

const NEEDS: Partial<Record<Subscription['kind'], PluginPermission>> = {
  event: 'events',
  storage: 'storage',
  menu: 'commands',
};

/** What a plugin is told when the session list goes from one value to the next. */
export function sessionChanges(
  before: readonly SessionRow[],
  after: readonly SessionRow[],
): SessionChanged[] {
  const left = new Map(before.map((row) => [row.id, row]));
  const changes: SessionChanged[] = [];
  for (const row of after) {
    const old = left.get(row.id);
    left.delete(row.id);
    // The project counts, so that a plugin can drop a name as soon as the user hides it.
    if (old?.state === row.state && old.since === row.since && old.project === row.project)
      continue;
    changes.push({ ...row, previous: old?.state ?? null });
  }
  for (const row of left.values()) changes.push({ ...row, state: 'ended', previous: row.state });
  return changes;
}

/** Knows what the plugin listens to, so that nothing else wakes it. */
export class Events {
  readonly #subscriptions: Subscription[] = [];
  #watchingDay = false;

  constructor(private readonly scope: Scope) {}

  readonly calls: Calls = {
    subscribe: (params) => this.#subscribe(accept(subscriptionSchema, params)),
    unsubscribe: (params) => {
      const { kind, topic } = accept(subscriptionSchema, params);
      const index = this.#indexOf(kind, topic);
      if (index >= 0) this.#subscriptions.splice(index, 1);
    },
  };

  publish(kind: Subscription['kind'], topic: string, value: unknown): void {
    if (this.#indexOf(kind, topic) >= 0) this.scope.post({ channel: `${kind}:${topic}`, value });
  }

  #indexOf(kind: string, topic: string): number {
    return this.#subscriptions.findIndex((held) => held.kind === kind && held.topic === topic);
  }

  /** Returns what the new listener should hear first. */
  #subscribe({ kind, topic }: Subscription): unknown[] {
    if (NEEDS[kind]) this.scope.need(NEEDS[kind]);
    const event = kind === 'event' ? EVENT_NAMES.find((name) => name === topic) : null;
    if (event === undefined) {
      throw new TypeError(`There is no event "${topic}". Choose from ${EVENT_NAMES.join(', ')}.`);
    }
    const sameKind = this.#subscriptions.filter((held) => held.kind === kind);
    claimRoom('subscriptions of one kind', sameKind.length);
    this.#subscriptions.push({ kind, topic });

    if (event === 'day:partChanged' && !this.#watchingDay) this.#watchDay();
    return event === 'session:changed' ? sessionChanges([], this.scope.ports.sessions()) : [];
  }

  #watchDay(): void {
    const { clock } = this.scope.ports;
    const nextPart = cronRecurrence(`0 ${DAY_PARTS.map(([hour]) => hour).join(',')} * * *`);
    this.#watchingDay = true;
    this.scope.at(nextPart(clock.now()) ?? Infinity, () => {
      const hour = new Date(clock.now()).getHours();
      const part = DAY_PARTS.find(([start]) => hour >= start)?.[1] ?? 'night';
      this.publish('event', 'day:partChanged', { part });
      this.#watchDay();
    });
  }
}

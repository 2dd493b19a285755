import { PLUGIN_PET_EVENTS, type PluginPermission, SHELL_EVENTS } from '@open-pets/protocol';
import * as z from 'zod';
import { SUBSCRIPTION_KINDS } from '../bridge.ts';
import type { PluginEvents, PluginSession, SessionChanged } from '../types/events.ts';
import { accept } from './params.ts';
import { claimRoom } from './quotas.ts';
import type { Calls, Scope } from './scope.ts';

const EVENT_NAMES: readonly (keyof PluginEvents)[] = [
  ...PLUGIN_PET_EVENTS,
  'agent:activity',
  'session:changed',
  'config:changed',
  'day:partChanged',
  'online',
  'offline',
  ...SHELL_EVENTS,
];

const subscriptionSchema = z.object({
  kind: z.enum(SUBSCRIPTION_KINDS),
  topic: z.string().max(256),
});
type Subscription = z.infer<typeof subscriptionSchema>;

const NEEDS: Partial<Record<Subscription['kind'], PluginPermission>> = {
  event: 'events',
  storage: 'storage',
  menu: 'commands',
  tick: 'events',
  pets: 'pets:read',
};

/** A changed name is a change, so that a plugin can drop a name as soon as the user hides it. */
function isSame(old: PluginSession, row: PluginSession): boolean {
  const fields = ['state', 'since', 'project', 'label', 'muted', 'silenced'] as const;
  const isSameWait = row.state !== 'waiting' || old.detail === row.detail;
  return isSameWait && fields.every((field) => old[field] === row[field]);
}

/** What a plugin is told when the session list goes from one value to the next. */
export function sessionChanges(
  before: readonly PluginSession[],
  after: readonly PluginSession[],
): SessionChanged[] {
  const left = new Map(before.map((row) => [row.id, row]));
  const changes: SessionChanged[] = [];
  for (const row of after) {
    const old = left.get(row.id);
    left.delete(row.id);
    if (old && isSame(old, row)) continue;
    changes.push({ ...row, previous: old?.state ?? null });
  }
  for (const row of left.values()) changes.push({ ...row, state: 'ended', previous: row.state });
  return changes;
}

/** Knows what the plugin listens to, so that nothing else wakes it. */
export class Events {
  readonly #subscriptions: Subscription[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly listenersChanged: () => void,
  ) {}

  readonly calls: Calls = {
    subscribe: (params) => this.#subscribe(accept(subscriptionSchema, params)),
    unsubscribe: (params) => {
      const { kind, topic } = accept(subscriptionSchema, params);
      const index = this.#indexOf(kind, topic);
      if (index >= 0) this.#subscriptions.splice(index, 1);
      this.listenersChanged();
    },
  };

  publish(kind: Subscription['kind'], topic: string, value: unknown): void {
    if (this.#indexOf(kind, topic) >= 0) this.scope.post({ channel: `${kind}:${topic}`, value });
  }

  topics(kind: Subscription['kind']): string[] {
    return this.#subscriptions.filter((held) => held.kind === kind).map(({ topic }) => topic);
  }

  #indexOf(kind: string, topic: string): number {
    return this.#subscriptions.findIndex((held) => held.kind === kind && held.topic === topic);
  }

  /** Returns what the new listener should hear first. */
  #subscribe({ kind, topic }: Subscription): unknown[] {
    if (NEEDS[kind]) this.scope.need(NEEDS[kind]);
    if (kind === 'event' && !EVENT_NAMES.some((name) => name === topic)) {
      throw new TypeError(`There is no event "${topic}". Choose from ${EVENT_NAMES.join(', ')}.`);
    }
    claimRoom('subscriptions of one kind', this.topics(kind).length);
    this.#subscriptions.push({ kind, topic });
    this.listenersChanged();
    const wantsSessions = kind === 'event' && topic === 'session:changed';
    return wantsSessions ? sessionChanges([], this.scope.ports.sessions()) : [];
  }
}

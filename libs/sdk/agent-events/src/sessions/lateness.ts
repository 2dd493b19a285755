import type { SessionEvent } from '@open-pets/protocol';
import type { Closed, Session } from './model.ts';

const MAX_CLOSED = 48;

/** No hook starts this much later than the event that it reports. */
export const LATE_MS = 5_000;

/**
 * Whether an event came too close after `endedAt` to be news. An event that names its turn is judged
 * by that name, since racing hooks can swap their times too; only a long gap shows that the agent
 * really carried on. An event that names none has nothing but its time.
 */
export function trails(event: SessionEvent, endedAt: number): boolean {
  return event.at <= endedAt + (event.turn === undefined ? 0 : LATE_MS);
}

export const keys = {
  turn: (id: string): string => `turn ${id}`,
  subagent: (id: string): string => `subagent ${id}`,
  wait: (id: string): string => `wait ${id}`,
  call: (event: SessionEvent, id: string): string => `call ${event.turn ?? ''} ${id}`,
  /** For ends that name no call or wait, and so close all of an actor's. */
  allTools: (actor = ''): string => `tools ${actor}`,
  allWaits: (actor = ''): string => `waits ${actor}`,
};

export function findClosed(session: Session, key: string): Closed | undefined {
  return session.closed.findLast((closed) => closed.key === key);
}

export function trailsClosed(session: Session, event: SessionEvent, key: string): boolean {
  const closed = findClosed(session, key);
  return closed !== undefined && trails(event, closed.at);
}

export function precedesClosed(session: Session, event: SessionEvent, key: string): boolean {
  return event.at <= (findClosed(session, key)?.at ?? -Infinity);
}

export function close(session: Session, entries: readonly Closed[]): Session {
  const latest = entries.map((entry) => {
    const known = findClosed(session, entry.key);
    return known && known.at > entry.at ? known : entry;
  });
  const others = session.closed.filter(({ key }) => !entries.some((entry) => entry.key === key));
  return { ...session, closed: [...others, ...latest].slice(-MAX_CLOSED) };
}

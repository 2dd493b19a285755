import { type Reaction, SESSION_STATES, type SessionRow } from '@open-pets/protocol';
import { outlivesAgent } from './outcome.ts';
import type { Session } from './record.ts';

export function isListed(session: Session): boolean {
  return (session.ended === undefined || outlivesAgent(session)) && !session.dismissed;
}

export type RowStatus = Pick<
  SessionRow,
  'state' | 'activity' | 'need' | 'detail' | 'context' | 'since'
>;

export function rowStatusOf({ state, since, status, isUnconfirmed }: Session): RowStatus {
  return {
    state,
    activity: state === 'busy' ? (status.activity ?? 'thinking') : null,
    need: state === 'waiting' ? (status.need ?? null) : null,
    detail: isUnconfirmed ? 'unconfirmed' : (state === status.state && status.detail) || null,
    context: status.context ?? null,
    since,
  };
}

export const REACTION_OF_STATE = {
  waiting: 'waiting',
  failed: 'error',
  done: 'success',
  stale: 'idle',
  idle: 'idle',
} as const;

export function reactionOf({ state, status, mute }: Session): Reaction {
  const reaction =
    state === 'busy'
      ? (status.reaction ?? status.activity ?? 'thinking')
      : REACTION_OF_STATE[state];
  return mute?.includes(reaction) ? 'idle' : reaction;
}

/** Highest state first; within a state, whoever has been in it longest. */
export function byUrgency(a: SessionRow, b: SessionRow): number {
  return SESSION_STATES.indexOf(a.state) - SESSION_STATES.indexOf(b.state) || a.since - b.since;
}

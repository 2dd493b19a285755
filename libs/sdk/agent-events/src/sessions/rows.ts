import { type Reaction, SESSION_STATES, type SessionRow } from '@open-pets/protocol';
import type { Session } from './model.ts';

export function isListed(session: Session): boolean {
  return session.ended === undefined && !session.dismissed;
}

export type SessionStatus = Pick<SessionRow, 'state' | 'activity' | 'need' | 'since'>;

export function statusOf(session: Session): SessionStatus {
  const { state, since } = session;
  return {
    state,
    activity: state === 'busy' ? (session.tools.at(-1)?.activity ?? session.activity) : null,
    need: state === 'waiting' ? (session.waits[0]?.need ?? null) : null,
    since,
  };
}

const REACTION_OF_STATE = {
  waiting: 'waiting',
  failed: 'error',
  done: 'success',
  stale: 'idle',
  idle: 'idle',
} as const;

export function reactionOf(session: Session): Reaction {
  const tool = session.tools.at(-1);
  const reaction =
    session.state === 'busy'
      ? (tool?.reaction ?? tool?.activity ?? session.activity)
      : REACTION_OF_STATE[session.state];
  return session.mute?.includes(reaction) ? 'idle' : reaction;
}

/** Highest state first; within a state, whoever has been in it longest. */
export function byUrgency(a: SessionRow, b: SessionRow): number {
  return SESSION_STATES.indexOf(a.state) - SESSION_STATES.indexOf(b.state) || a.since - b.since;
}

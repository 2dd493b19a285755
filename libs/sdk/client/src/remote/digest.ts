// A paired client is one row, and the remote protocol has only reactions. So the sessions of this
// machine are followed here, by the host's own rules, and boiled down to the reaction worth sending.
import { type CooldownLog, coolingDown } from '@open-pets/agent-events';
import {
  type Session,
  isListed,
  newSession,
  reactionOf,
  reduceSession,
  sessionId,
} from '@open-pets/agent-events/sessions';
import { type Reaction, type SessionEvent, stateOfReaction } from '@open-pets/protocol';

const MAX_SESSIONS = 32;
const FORGET_MS = 2 * 60 * 60_000;
const MINUTE_MS = 60_000;

/** Well under the host's 30 requests a minute, so that changes of state always have room. */
const ROUTINE_PER_MINUTE = 16;
/** Up to this many, a change of activity skips the cooldown: a calm session is shown exactly. */
const EAGER_PER_MINUTE = 8;

export interface Digest {
  /** The one last heard from comes last. */
  sessions: Session[];
  /** What the row should show. */
  wanted: Reaction;
  lastSent?: Reaction;
  /** The host has yet to hear of a change of state. */
  owed: boolean;
  cooldowns: CooldownLog;
  /** When each routine update of the last minute was sent. */
  routine: number[];
}

export function emptyDigest(): Digest {
  return { sessions: [], wanted: 'idle', owed: false, cooldowns: {}, routine: [] };
}

export interface Moment {
  now: number;
  isAlive(pid: number): boolean;
}

function age(sessions: readonly Session[], { now, isAlive }: Moment): Session[] {
  return sessions
    .filter(({ heard }) => now - heard < FORGET_MS)
    .flatMap((session) => {
      const isGone = session.pid !== undefined && isListed(session) && !isAlive(session.pid);
      return reduceSession(session, { type: isGone ? 'process-gone' : 'tick' }, now) ?? [];
    });
}

/** The session that makes room is the longest silent one that does not need the user. */
function bounded(sessions: Session[]): Session[] {
  if (sessions.length <= MAX_SESSIONS) return sessions;
  const leaving = sessions.findIndex(({ state }) => state !== 'waiting');
  return sessions.toSpliced(Math.max(leaving, 0), 1);
}

const isOutcome = (reaction: Reaction): boolean => reaction === 'success' || reaction === 'error';
const hasOutcome = ({ state }: Session): boolean => state === 'done' || state === 'failed';

/** A wait outranks all. An outcome is shown as it happens, and stays while nobody is busy. */
function reactionFor(
  sessions: Session[],
  finished: Session | undefined,
  shown: Reaction,
): Reaction {
  const live = sessions.filter(isListed);
  const leading =
    live.find(({ state }) => state === 'waiting') ??
    finished ??
    live.findLast(({ state }) => state === 'busy');
  if (!leading) return isOutcome(shown) ? shown : 'idle';

  const reaction = reactionOf(leading);
  // A muted activity must not make a busy row idle.
  const isMuted = leading.state === 'busy' && reaction === 'idle';
  return isMuted && !leading.mute?.includes('working') ? 'working' : reaction;
}

/** The digest after an event. */
export function absorb(digest: Digest, event: SessionEvent, moment: Moment): Digest {
  const { now } = moment;
  const known = age(digest.sessions, moment);
  const before = known.find(({ id }) => id === sessionId(event));
  // A wait whose end we never hear of must not hold the shared row for good.
  const heard = { ...event, project: undefined, terminal: undefined, silentRefusal: true };
  const action = { type: 'event', event: heard } as const;
  const after = reduceSession(before ?? newSession(heard, now), action, now) as Session;
  const sessions = bounded([...known.filter((session) => session !== before), after]);

  const isNews = after.state !== before?.state || after.turn?.id !== before.turn?.id;
  const finished = isNews && hasOutcome(after) ? after : undefined;
  const wanted = reactionFor(sessions, finished, digest.wanted);
  const isUrgent =
    stateOfReaction(wanted) !== stateOfReaction(digest.wanted) ||
    (isNews && (after.state === 'waiting' || after.state === stateOfReaction(wanted)));
  return { ...digest, sessions, wanted, owed: digest.owed || isUrgent };
}

/** The digest once `wanted` is sent, or `undefined` when it is routine and thinned away. */
export function afterSending(digest: Digest, now: number): Digest | undefined {
  const { wanted, lastSent, owed } = digest;
  const cooldowns = { ...digest.cooldowns };
  const isCooling = coolingDown(cooldowns, `reaction:${wanted}`, now);
  const sent = { ...digest, cooldowns, lastSent: wanted, owed: false };
  if (owed) return sent;

  const routine = digest.routine.filter((at) => at <= now && now - at < MINUTE_MS);
  const isEager = wanted !== lastSent && routine.length < EAGER_PER_MINUTE;
  const hasRoom = isEager || (!isCooling && routine.length < ROUTINE_PER_MINUTE);
  // Sent again, an outcome would raise its alert again.
  return hasRoom && !isOutcome(wanted) ? { ...sent, routine: [...routine, now] } : undefined;
}

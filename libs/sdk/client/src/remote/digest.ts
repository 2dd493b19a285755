// A paired client is one row, and the remote protocol has only reactions. So the sessions of this
// machine are followed here, by the host's own rules, and boiled down to the reaction worth sending.
import { type CooldownLog, coolingDown } from '@open-pets/agent-events';
import {
  type Session,
  type SessionAction,
  isListed,
  newSession,
  reactionOf,
  reduceSession,
  conversationId,
} from '@open-pets/agent-events/sessions';
import {
  type Reaction,
  type RelayNote,
  type SessionEvent,
  type SessionReport,
  stateOfReaction,
} from '@open-pets/protocol';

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
  note: RelayNote;
  lastSent?: Reaction;
  /** The host has yet to hear of a change of state, or of the note's news. */
  owed: boolean;
  cooldowns: CooldownLog;
  /** When each routine update of the last minute was sent. */
  routine: number[];
}

export function emptyDigest(): Digest {
  return { sessions: [], wanted: 'idle', note: {}, owed: false, cooldowns: {}, routine: [] };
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
      // There are no leases here, so a reporter that falls silent is treated as hooks are.
      const leaseless = { ...session, reporter: undefined };
      return reduceSession(leaseless, { type: isGone ? 'process-gone' : 'tick' }, now) ?? [];
    });
}

/** The session that makes room is the longest silent one that does not need the user. */
function bounded(sessions: Session[]): Session[] {
  if (sessions.length <= MAX_SESSIONS) return sessions;
  const leaving = sessions.findIndex(({ state }) => state !== 'waiting');
  return sessions.toSpliced(Math.max(leaving, 0), 1);
}

const isOutcome = (reaction?: Reaction): boolean => reaction === 'success' || reaction === 'error';

/** The wait or outcome that a session has just come to, unless that reaction is muted. */
function newsOf(before: Session | undefined, after: Session): RelayNote['news'] {
  if (after.state === before?.state && after.status.raisedAt === before.status.raisedAt)
    return undefined;
  const reaction = reactionOf(after);
  if (reaction === 'waiting') return isListed(after) ? reaction : undefined;
  return reaction === 'success' || reaction === 'error' ? reaction : undefined;
}

/** A wait outranks all. An outcome is shown as it happens, and stays while nobody is busy. */
function showing(
  sessions: Session[],
  news: RelayNote['news'],
  shown: Reaction,
): { wanted: Reaction; need?: RelayNote['need'] } {
  const live = sessions.filter(isListed);
  const waiting = live.filter((session) => reactionOf(session) === 'waiting');
  // The one that has waited longest, which is the one that a shared pet shows.
  const [asking] = waiting.sort((a, b) => a.since - b.since);
  if (asking) return { wanted: 'waiting', need: asking.status.need };
  if (news) return { wanted: news };

  const busy = live.findLast(({ state }) => state === 'busy');
  if (!busy) return { wanted: isOutcome(shown) ? shown : 'idle' };
  const reaction = reactionOf(busy);
  // A muted activity must not make a busy row idle.
  return { wanted: reaction === 'idle' && !busy.mute?.includes('working') ? 'working' : reaction };
}

export type Sent = SessionEvent | SessionReport;

/** The digest after a hook's event, or a reporter's report. */
export function absorb(digest: Digest, sent: Sent, moment: Moment): Digest {
  const { now } = moment;
  const known = age(digest.sessions, moment);
  const before = known.find(({ id }) => id === conversationId(sent));
  // A wait whose end we never hear of must not hold the shared row for good.
  const heard = { ...sent, project: undefined, terminal: undefined, silentRefusal: true };
  const action: SessionAction =
    'status' in heard ? { type: 'report', report: heard } : { type: 'event', event: heard };
  const after = reduceSession(before ?? newSession(heard, now), action, now) as Session;
  const sessions = bounded([...known.filter((session) => session !== before), after]);

  const news = newsOf(before, after);
  const { wanted, need } = showing(sessions, news, digest.wanted);
  const isChange =
    stateOfReaction(wanted) !== stateOfReaction(digest.wanted) || need !== digest.note.need;
  const unsentNews = digest.owed && !isChange ? digest.note.news : undefined;
  const owed = digest.owed || isChange || news !== undefined;
  return { ...digest, sessions, wanted, note: { need, news: news ?? unsentNews }, owed };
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

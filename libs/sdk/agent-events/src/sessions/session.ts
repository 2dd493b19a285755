// One row of the list: what its reporter or its hooks have told, and what time and the user add.
import {
  REPORT_HEARTBEAT_MS,
  type SessionEvent,
  type SessionOrigin,
  type SessionReport,
  type SessionState,
  type SessionStatus,
} from '@open-pets/protocol';
import { cleanLabel } from '../labels.ts';
import { NEW_CONVERSATION, RACE_MS, conversationAt, statusOf } from './conversation.ts';
import { type History, WINDOW_MS, conversationOf, historyFrom, withStep } from './history.ts';
import { type ProcessId, conversationId } from './identity.ts';

const MINUTE = 60_000;
const SILENCE_WHILE_BUSY = 5 * MINUTE;
const SILENCE_IN_TOOL_OR_WAIT = 30 * MINUTE;
const SILENCE_OF_REPORTER = 3 * REPORT_HEARTBEAT_MS;
export const SILENCE_WITHOUT_PROCESS = 120 * MINUTE;

/** An agent wakes up to read a background subagent's result. "Done" waits this long for that. */
const WAKE_UP_MS = 1_500;

/** Times here are the host's own, bar those inside `status`, `history` and `reporter`. */
export interface Session extends Readonly<Omit<SessionOrigin, 'speech' | 'pidSpace'> & ProcessId> {
  readonly id: string;
  /** Tells the process from a later one with the same pid. */
  readonly processStamp?: string;
  /** The pet that the pool gave it, kept so that it has the same one after a restart. */
  readonly poolPet?: string;

  /** A session has one of these two at a time, and `status` comes from that one. */
  readonly reporter?: SessionReport['reporter'];
  readonly history?: History;
  readonly status: SessionStatus;
  readonly isInTool?: boolean;

  readonly heard: number;
  /** The `raisedAt` of the outcome that the user has seen. */
  readonly seen?: number;
  readonly dismissed?: boolean;
  /** When it ended. It is kept, unlisted, until its late events have had time to come. */
  readonly ended?: number;

  /** What the list shows, and since when. Both are worked out from the rest. */
  readonly state: SessionState;
  readonly since: number;
}

export type SessionAction =
  | { type: 'event'; event: SessionEvent & ProcessId }
  | { type: 'report'; report: SessionReport & ProcessId }
  /** Only time has passed. */
  | { type: 'tick' }
  | { type: 'seen' }
  | { type: 'dismissed' }
  | { type: 'restored' }
  | { type: 'seated'; poolPet: string | undefined }
  | { type: 'process-identified'; stamp: string }
  | { type: 'process-gone' }
  | { type: 'reporter-gone' };

export function newSession(
  origin: SessionOrigin,
  now: number,
  id = conversationId(origin),
): Session {
  const { agent, session } = origin;
  return { id, agent, session, status: { state: 'idle' }, heard: now, state: 'idle', since: now };
}

function heardFrom(session: Session, origin: SessionOrigin & ProcessId, now: number): Session {
  return {
    ...session,
    project: session.project ?? (origin.project && cleanLabel(origin.project)),
    pid: session.pid ?? origin.pid,
    foreignProcess: session.foreignProcess ?? origin.foreignProcess,
    terminal: origin.terminal ?? session.terminal,
    pet: origin.pet ?? session.pet,
    silentRefusal: origin.silentRefusal ?? session.silentRefusal,
    mute: origin.mute ?? session.mute,
    heard: now,
  };
}

/** Hooks carry on from the last status that a reporter gave. */
function historyOf({ history, status, ended }: Session): History {
  if (history) return history;
  const known = status.state === 'idle' ? NEW_CONVERSATION : conversationAt(status);
  return historyFrom({ ...known, isOver: ended !== undefined });
}

function applyEvent(session: Session, event: SessionEvent & ProcessId, now: number): Session {
  // The hooks that ran before a reporter took over tell nothing that it does not know.
  if (session.reporter && event.at <= session.reporter.since) return session;

  const { agent, session: id, project, pid, pidSpace, foreignProcess, ...rest } = event;
  const { terminal, pet, silentRefusal, mute, speech, ...step } = rest;
  const known = historyOf(session);
  // Once our own clock has gone back, the times in the window cannot be compared with new ones.
  const wasSetBack = now < session.heard - RACE_MS && event.at > now - RACE_MS;
  const history = withStep(wasSetBack ? historyFrom(conversationOf(known)) : known, step);
  const conversation = conversationOf(history);
  const reopens = session.ended !== undefined && !conversation.isOver;
  return {
    ...heardFrom(reopens ? newSession(event, now, session.id) : session, event, now),
    reporter: undefined,
    history,
    status: statusOf(conversation),
    isInTool: conversation.tools.length > 0,
    dismissed: false,
    ended: conversation.isOver ? (session.ended ?? now) : undefined,
  };
}

function applyReport(session: Session, report: SessionReport & ProcessId, now: number): Session {
  const { reporter, status } = report;
  const present = session.reporter;
  const isOvertaken =
    present?.id === reporter.id
      ? present.serial >= reporter.serial
      : (present?.since ?? -Infinity) > reporter.since;
  if (isOvertaken) return session;

  const isRepeat = JSON.stringify(status) === JSON.stringify(session.status);
  return {
    ...heardFrom(session, report, now),
    reporter,
    history: undefined,
    status,
    isInTool: status.activity !== 'thinking',
    dismissed: session.dismissed && isRepeat,
    ended: report.isOver ? (session.ended ?? now) : undefined,
  };
}

function apply(session: Session, action: SessionAction, now: number): Session {
  switch (action.type) {
    case 'event':
      return applyEvent(session, action.event, now);
    case 'report':
      return applyReport(session, action.report, now);
    case 'tick':
      return session;
    case 'seen':
      return ['done', 'failed'].includes(session.state)
        ? { ...session, seen: session.status.raisedAt }
        : session;
    case 'dismissed':
      return { ...apply(session, { type: 'seen' }, now), dismissed: true };
    case 'restored':
      return session.dismissed ? { ...session, dismissed: false } : session;
    case 'seated':
      return { ...session, poolPet: action.poolPet };
    case 'process-identified':
      return { ...session, processStamp: action.stamp };
    case 'process-gone':
      return { ...session, reporter: undefined, history: undefined, ended: session.ended ?? now };
    case 'reporter-gone':
      return { ...session, reporter: undefined, heard: now };
  }
}

/** How long a busy or waiting session may be silent before it shows as "no signal". */
function patienceWith(session: Session): number {
  if (session.reporter) return SILENCE_OF_REPORTER;
  if (session.status.state === 'busy') {
    return session.isInTool ? SILENCE_IN_TOOL_OR_WAIT : SILENCE_WHILE_BUSY;
  }
  if (session.silentRefusal) return SILENCE_IN_TOOL_OR_WAIT;
  return session.pid === undefined ? SILENCE_WITHOUT_PROCESS : Infinity;
}

function stateOf(session: Session, now: number): SessionState {
  const { state, raisedAt, mayResume } = session.status;
  const silence = now - session.heard;
  if (state === 'busy' || state === 'waiting') {
    return silence >= patienceWith(session) ? 'stale' : state;
  }
  if (mayResume && Math.abs(silence) < WAKE_UP_MS) return 'busy';
  return raisedAt !== undefined && session.seen === raisedAt ? 'idle' : state;
}

/** A session that nothing vouches for leaves after a long silence, unless it may need the user. */
function hasLeft(session: Session, now: number): boolean {
  const { ended, reporter, status, dismissed, heard } = session;
  if (ended !== undefined) return Math.abs(now - ended) >= WINDOW_MS;
  if (reporter || session.pid !== undefined) return false;
  return (status.state !== 'waiting' || !!dismissed) && now - heard >= SILENCE_WITHOUT_PROCESS;
}

/** What a session is after an action: the same object if unchanged, `undefined` once forgotten. */
export function reduceSession(
  session: Session,
  action: SessionAction,
  now: number,
): Session | undefined {
  const next = apply(session, action, now);
  if (action.type === 'tick' && hasLeft(next, now)) return undefined;
  const state = stateOf(next, now);
  return state === next.state ? next : { ...next, state, since: now };
}

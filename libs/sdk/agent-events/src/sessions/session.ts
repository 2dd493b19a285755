// One row of the list: what its reporter or its hooks have told, and what time and the user add.
import {
  REPORT_HEARTBEAT_MS,
  type SessionEvent,
  type SessionOrigin,
  type SessionReport,
  type SessionState,
} from '@open-pets/protocol';
import { cleanLabel } from '../labels.ts';
import {
  NEW_CONVERSATION,
  RACE_MS,
  UNCONFIRMED_AFTER_MS,
  conversationAt,
  statusOf,
} from './conversation.ts';
import { type History, WINDOW_MS, conversationOf, historyFrom, withStep } from './history.ts';
import { type ProcessId, conversationId } from './identity.ts';
import { type OriginFacts, latestFacts, stepOf } from './origin.ts';
import { OUTCOME_STAYS_MS, outlivesAgent } from './outcome.ts';
import type { Label, Sender, Session } from './record.ts';

const MINUTE = 60_000;
const SILENCE_WHILE_BUSY = 5 * MINUTE;
const SILENCE_IN_TOOL_OR_WAIT = 30 * MINUTE;
const SILENCE_OF_REPORTER = 3 * REPORT_HEARTBEAT_MS;
export const SILENCE_WITHOUT_PROCESS = 120 * MINUTE;

/** An agent wakes up to read a background subagent's result. "Done" waits this long for that. */
const WAKE_UP_MS = 1_500;

export type SessionAction =
  | { type: 'event'; event: SessionEvent & ProcessId }
  | { type: 'report'; report: SessionReport & Sender }
  /** Only time has passed. */
  | { type: 'tick' }
  | { type: 'seen' }
  | { type: 'dismissed' }
  | { type: 'restored' }
  | { type: 'seated'; poolPet: string | undefined }
  | { type: 'labelled'; label: Label }
  | { type: 'renamed'; name: string }
  | { type: 'muted'; muted: boolean }
  /** Its link is down. The next report ends that. */
  | { type: 'signal-lost' }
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

function heardFrom(session: Session, origin: Sender, sentAt: number, now: number): Session {
  // A link tells of the whole row each time, so what it leaves out has been cleared.
  const earlier: OriginFacts = origin.machine ? {} : session;
  const name = cleanLabel(origin.name ?? '') || earlier.name;
  return {
    ...session,
    ...latestFacts(origin, earlier),
    project: session.project ?? (origin.project && cleanLabel(origin.project)),
    branch: origin.branch ? cleanLabel(origin.branch) : earlier.branch,
    name,
    renamedTo: name === session.name ? session.renamedTo : undefined,
    pid: session.pid ?? origin.pid,
    foreignProcess: session.foreignProcess ?? origin.foreignProcess,
    machine: origin.machine,
    hasNoSignal: origin.hasNoSignal,
    began: Math.min(session.began ?? sentAt, sentAt),
    heard: now,
  };
}

/** An agent that announces its end was quit by its user, unless it has none or says otherwise. */
function endedIf(isOver: boolean | undefined, session: Session, now: number): Session {
  if (!isOver) return { ...session, ended: undefined, wasQuit: undefined };
  const wasQuit = session.wasQuit || !(session.headless || session.keepsOutcome);
  return { ...session, ended: session.ended ?? now, wasQuit };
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

  const step = stepOf(event);
  const known = historyOf(session);
  // Once our own clock has gone back, the times in the window cannot be compared with new ones.
  const wasSetBack = now < session.heard - RACE_MS && event.at > now - RACE_MS;
  const history = withStep(wasSetBack ? historyFrom(conversationOf(known)) : known, step);
  const conversation = conversationOf(history);
  const reopens = session.ended !== undefined && !conversation.isOver;
  const next = {
    ...heardFrom(reopens ? newSession(event, now, session.id) : session, event, event.at, now),
    reporter: undefined,
    history,
    status: statusOf(conversation),
    isInTool: conversation.tools.length > 0,
    dismissed: false,
  };
  return endedIf(conversation.isOver, next, now);
}

/** A report can be read after a later one, or after an end that came the other way, through a file. */
function isOvertaken({ reporter, isOver }: SessionReport, session: Session): boolean {
  const present = session.reporter;
  if (present?.id === reporter.id) return present.serial >= reporter.serial;
  if (present) return present.since > reporter.since;
  const lastStep = session.history?.window.at(-1);
  return !isOver && session.ended !== undefined && !!lastStep && lastStep.at > reporter.since;
}

/** Told that an outcome was seen, a linked machine sends back an idle row. That is no new activity. */
function confirmsSeen({ status }: SessionReport, session: Session): boolean {
  return !!session.machine && session.state === 'idle' && status.state === 'idle';
}

function applyReport(session: Session, report: SessionReport & Sender, now: number): Session {
  if (isOvertaken(report, session)) return session;

  const { reporter, status } = report;
  const isRepeat = JSON.stringify(status) === JSON.stringify(session.status);
  const next = {
    ...heardFrom(session, report, reporter.since, now),
    reporter,
    history: undefined,
    status,
    isInTool: status.activity !== 'thinking',
    dismissed: session.dismissed && (isRepeat || confirmsSeen(report, session)),
  };
  return endedIf(report.isOver, next, now);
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
    case 'labelled':
      return { ...session, label: action.label };
    case 'renamed':
      return { ...session, renamedTo: cleanLabel(action.name) || undefined };
    case 'muted':
      return { ...session, alertsMuted: action.muted };
    case 'signal-lost':
      return session.hasNoSignal ? session : { ...session, hasNoSignal: true };
    case 'process-identified':
      return { ...session, processStamp: action.stamp };
    case 'process-gone':
      return { ...session, reporter: undefined, history: undefined, ended: session.ended ?? now };
    case 'reporter-gone':
      return { ...session, reporter: undefined, heard: now };
  }
}

/** How long a busy or waiting session may be silent before it shows as "no signal". */
function silenceAllowed(session: Session): number {
  if (session.machine) return Infinity;
  if (session.reporter) return SILENCE_OF_REPORTER;
  if (session.status.state === 'busy') {
    return session.isInTool ? SILENCE_IN_TOOL_OR_WAIT : SILENCE_WHILE_BUSY;
  }
  if (session.silentRefusal || session.silentAnswer) return SILENCE_IN_TOOL_OR_WAIT;
  return session.pid === undefined ? SILENCE_WITHOUT_PROCESS : Infinity;
}

function stateOf(session: Session, now: number): SessionState {
  const { state, raisedAt, mayResume } = session.status;
  const silence = now - session.heard;
  if (session.hasNoSignal && session.ended === undefined) return 'stale';
  if (state === 'busy' || state === 'waiting') {
    return silence >= silenceAllowed(session) ? 'stale' : state;
  }
  if (mayResume && Math.abs(silence) < WAKE_UP_MS) return 'busy';
  return raisedAt !== undefined && session.seen === raisedAt ? 'idle' : state;
}

function mayBeAnswered({ state, silentAnswer, reporter, heard }: Session, now: number): boolean {
  return state === 'waiting' && !!silentAnswer && !reporter && now - heard >= UNCONFIRMED_AFTER_MS;
}

/** A session with no reporter and no pid leaves after a long silence, unless it may need the user. */
function hasLeft(session: Session, now: number): boolean {
  const { ended, reporter, status, dismissed, heard } = session;
  if (ended !== undefined) {
    return Math.abs(now - ended) >= (outlivesAgent(session) ? OUTCOME_STAYS_MS : WINDOW_MS);
  }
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
  const since = (action.type === 'report' && action.report.stateSince) || now;
  if (state !== next.state) return { ...next, state, since, isUnconfirmed: undefined };
  const isUnconfirmed = mayBeAnswered(next, now) || undefined;
  return isUnconfirmed === next.isUnconfirmed ? next : { ...next, isUnconfirmed };
}

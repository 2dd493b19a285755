import type { SessionEvent, SessionState } from '@open-pets/protocol';
import { cleanLabel } from '../labels.ts';
import { LATE_MS, close, keys, trailsClosed } from './lateness.ts';
import type { Session } from './model.ts';
import { applySubagentEvent } from './subagents.ts';
import { applyTurnEvent } from './turns.ts';
import { dropWork } from './work.ts';

const MINUTE = 60_000;
const SILENCE_WHILE_BUSY = 5 * MINUTE;
const SILENCE_IN_TOOL_OR_WAIT = 30 * MINUTE;
export const SILENCE_WITHOUT_PROCESS = 120 * MINUTE;

/** An event this far behind its session's latest is not late: the clock was set back. */
const CLOCK_JUMP_MS = MINUTE;

export type SessionAction =
  | { type: 'event'; event: SessionEvent }
  /** Only time has passed. */
  | { type: 'tick' }
  | { type: 'seen' }
  | { type: 'dismissed' }
  | { type: 'seated'; poolPet: string | undefined }
  | { type: 'process-identified'; stamp: string }
  | { type: 'process-gone' }
  /** The agent itself says that it is doing nothing, although no event told us. */
  | { type: 'agent-idle' };

export function sessionId({ agent, session }: SessionEvent): string {
  return `${agent}:${session}`;
}

export function newSession(event: SessionEvent, now: number): Session {
  return {
    id: sessionId(event),
    agent: event.agent,
    activity: 'thinking',
    tools: [],
    waits: [],
    subagents: [],
    closed: [],
    latestAt: event.at,
    clockShift: 0,
    heard: now,
    state: 'idle',
    since: now,
  };
}

function noteOrigin(session: Session, event: SessionEvent, now: number): Session {
  const pid = event.pid ?? session.pid;
  // A conversation that is resumed in another process may be in another terminal, or in none.
  const inSameProcess = pid === session.pid;
  return {
    ...session,
    project: session.project ?? (event.project && cleanLabel(event.project)),
    pid,
    processStamp: inSameProcess ? session.processStamp : undefined,
    terminal: event.terminal ?? (inSameProcess ? session.terminal : undefined),
    pet: event.pet ?? session.pet,
    silentRefusal: event.silentRefusal ?? session.silentRefusal,
    mute: event.mute ?? session.mute,
    latestAt: Math.max(session.latestAt, event.at),
    heard: now,
    dismissed: false,
  };
}

function reopens(session: Session, event: SessionEvent): boolean {
  if (event.actor !== undefined || event.at <= session.latestAt) return false;
  if (event.kind === 'start') return true;
  if (event.kind !== 'prompt') return false;
  if (event.turn === undefined) return true;
  return event.turn !== session.turn?.id && !trailsClosed(session, event, keys.turn(event.turn));
}

function end(session: Session, event: SessionEvent, now: number): Session {
  const turns = event.turn === undefined ? [] : [{ key: keys.turn(event.turn), at: event.at }];
  return close({ ...session, ended: session.ended ?? now }, turns);
}

/** A wait that names nothing at all is taken to come from whoever started the last open tool. */
function likelyAsker(session: Session, event: SessionEvent): string | undefined {
  const anonymous =
    event.kind === 'wait' && !(event.turn ?? event.wait ?? event.call ?? event.tool);
  return anonymous ? session.tools.at(-1)?.actor : undefined;
}

function applyEvent(previous: Session, sent: SessionEvent, now: number): Session {
  const behind = previous.latestAt - (sent.at + previous.clockShift);
  const clockShift = previous.clockShift + (behind > CLOCK_JUMP_MS ? behind + 1 : 0);
  const event = { ...sent, at: sent.at + clockShift };

  const ends = event.kind === 'end' && event.actor === undefined;
  const otherProcess = event.pid && previous.pid && event.pid !== previous.pid;
  // The conversation was resumed in another process before this one's last hook ran.
  if (ends && otherProcess) return previous;

  const afresh = previous.ended !== undefined && reopens(previous, event);
  const session = noteOrigin(
    { ...(afresh ? newSession(event, now) : previous), clockShift },
    event,
    now,
  );
  if (ends) return end(session, event, now);
  const actor = event.actor ?? likelyAsker(session, event);
  if (actor !== undefined) return applySubagentEvent(session, { ...event, actor }, actor, now);
  if (event.kind !== 'start') return applyTurnEvent(session, event);
  // Whatever the earlier process had open ended with it.
  return otherProcess && session.turn ? fallIdle(session) : session;
}

function fallIdle(session: Session): Session {
  const ending = session.turn?.ending ?? {
    outcome: 'interrupted',
    at: session.latestAt,
    provisional: true,
  };
  const turn = { at: session.latestAt, bare: false, ...session.turn, ending };
  return { ...dropWork(session, () => true), turn, subagents: [] };
}

function apply(session: Session, action: SessionAction, now: number): Session {
  switch (action.type) {
    case 'event':
      return applyEvent(session, action.event, now);
    case 'tick':
      return session;
    case 'seen':
      return ['done', 'failed'].includes(session.state) ? { ...session, seen: true } : session;
    case 'dismissed':
      return { ...apply(session, { type: 'seen' }, now), dismissed: true };
    case 'seated':
      return { ...session, poolPet: action.poolPet };
    case 'process-identified':
      return { ...session, processStamp: action.stamp };
    case 'process-gone':
      return { ...session, ended: session.ended ?? now };
    case 'agent-idle':
      return fallIdle(session);
  }
}

function stateOf(session: Session, now: number): SessionState {
  const { turn, seen } = session;
  const silence = now - session.heard;
  if (session.waits.length > 0) {
    return session.silentRefusal && silence >= SILENCE_IN_TOOL_OR_WAIT ? 'stale' : 'waiting';
  }
  if (turn?.ending?.outcome === 'failed' && !seen) return 'failed';

  const working =
    (turn && !turn.ending) || session.subagents.length > 0 || now < (session.busyUntil ?? 0);
  if (working) {
    const patience = session.tools.length > 0 ? SILENCE_IN_TOOL_OR_WAIT : SILENCE_WHILE_BUSY;
    return silence >= patience ? 'stale' : 'busy';
  }
  return turn?.ending?.outcome === 'done' && !seen ? 'done' : 'idle';
}

function hasLeft({ ended, pid, heard }: Session, now: number): boolean {
  if (ended !== undefined) return Math.abs(now - ended) >= LATE_MS;
  return pid === undefined && now - heard >= SILENCE_WITHOUT_PROCESS;
}

/**
 * The whole session model: what a session is after an action, or `undefined` once it is forgotten.
 * It returns the same object when nothing changed.
 */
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

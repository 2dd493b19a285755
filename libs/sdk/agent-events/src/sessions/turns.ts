import type { SessionEvent } from '@open-pets/protocol';
import { LATE_MS, close, findClosed, keys, trails } from './lateness.ts';
import type { Session, Turn } from './model.ts';
import { keepBackground } from './subagents.ts';
import { type EventOf, applyWork, dropWork, isWork } from './work.ts';

type TurnEnd = EventOf<'done' | 'failed' | 'interrupted'>;

function endsTurn(event: SessionEvent): event is TurnEnd {
  return event.kind === 'done' || event.kind === 'failed' || event.kind === 'interrupted';
}

/** Drops the main conversation's tools and waits, bar those that must belong to a later turn. */
function dropTurnWork(session: Session, event: SessionEvent): Session {
  const before = event.turn === undefined ? event.at : Infinity;
  return dropWork(session, ({ actor, at }) => actor === undefined && at <= before);
}

function beginTurn(session: Session, event: SessionEvent): Session {
  const previous = session.turn;
  const bare = event.kind === 'prompt';
  const turn = { id: event.turn, at: bare ? event.at : event.at - LATE_MS, bare };
  const begun: Session = {
    ...dropTurnWork(session, event),
    turn,
    activity: 'thinking',
    busyUntil: undefined,
    seen: false,
  };
  if (previous?.id === undefined) return begun;

  const key = keys.turn(previous.id);
  return close(begun, [{ key, at: event.at, bare: previous.bare && !previous.ending }]);
}

function startsAnotherTurn(turn: Turn, event: SessionEvent): boolean {
  if (event.turn === undefined) return event.kind === 'prompt' && event.at > turn.at;
  if (turn.id === undefined) return event.kind === 'prompt' || turn.ending !== undefined;
  return event.turn !== turn.id;
}

/** Whether the event belongs to a turn before the present one. */
function isFromEarlierTurn(session: Session, turn: Turn, event: SessionEvent): boolean {
  if (event.turn === undefined) return event.at < (turn.ending?.at ?? turn.at);
  if (event.turn === turn.id) return false;

  const closed = findClosed(session, keys.turn(event.turn));
  if (!closed) return event.at < turn.at;
  if (isWork(event)) return closed.bare ? event.at < turn.at : trails(event, closed.at);
  return !endsTurn(event) || trails(event, closed.at);
}

function endTurn(session: Session, turn: Turn, event: TurnEnd): Session {
  if (turn.ending && !turn.ending.provisional && trails(event, turn.ending.at)) return session;

  const provisional = event.kind === 'failed' && event.provisional;
  // Agents follow an error or an Esc with their usual end. Much later, it ends a turn that we missed.
  const isEcho = turn.ending?.provisional === false && event.at <= turn.ending.at + LATE_MS;
  const ending = isEcho
    ? turn.ending
    : { outcome: event.kind, at: event.at, provisional: !!provisional };
  const ended = {
    ...dropTurnWork(session, event),
    turn: { ...turn, ending },
    busyUntil: undefined,
    seen: isEcho && session.seen,
  };
  return keepBackground(ended, event, event.kind === 'failed' ? undefined : event.background);
}

function continueTurn(session: Session, turn: Turn, event: SessionEvent): Session {
  if (event.kind === 'prompt') return session;
  if (endsTurn(event)) return endTurn(session, turn, event);

  const { ending } = turn;
  if (!ending) return applyWork({ ...session, turn: { ...turn, bare: false } }, event);
  if (!isWork(event)) return applyWork(session, event);

  // Another hook or a retry can make the agent carry on after the end that it announced.
  const carriesOn = ending.provisional ? event.at > ending.at : !trails(event, ending.at);
  if (!carriesOn) return session;
  return applyWork({ ...session, turn: { id: turn.id, at: ending.at, bare: false } }, event);
}

/** Applies an event of the main conversation to the turn that it belongs to. */
export function applyTurnEvent(session: Session, event: SessionEvent): Session {
  const { turn } = session;
  if (turn && isFromEarlierTurn(session, turn, event)) return session;
  if (turn && !startsAnotherTurn(turn, event)) return continueTurn(session, turn, event);

  const begun = beginTurn(session, event);
  return continueTurn(begun, begun.turn as Turn, event);
}

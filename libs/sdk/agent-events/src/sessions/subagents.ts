import type { SessionEvent } from '@open-pets/protocol';
import { close, keys, trails, trailsClosed } from './lateness.ts';
import type { Session } from './model.ts';
import { applyWork, dropWork, isWork } from './work.ts';

const MAX_SUBAGENTS = 256;

/** An agent wakes up to read a background subagent's result. "Done" waits this long for that. */
const WAKE_UP_MS = 1_500;

const STOPS: readonly SessionEvent['kind'][] = [
  'subagent-stop',
  'done',
  'failed',
  'interrupted',
  'end',
];

function stop(session: Session, ids: readonly string[], at: number): Session {
  const subagents = session.subagents.filter(({ id }) => !ids.includes(id));
  const quiet = dropWork(session, ({ actor }) => actor !== undefined && ids.includes(actor));
  return close(
    { ...quiet, subagents },
    ids.map((id) => ({ key: keys.subagent(id), at })),
  );
}

/** A subagent's events are judged by the subagent, not by the turn: it may outlive several. */
export function applySubagentEvent(
  session: Session,
  event: SessionEvent,
  actor: string,
  now: number,
): Session {
  const running = session.subagents.some(({ id }) => id === actor);
  const ending = session.turn?.ending;

  if (STOPS.includes(event.kind)) {
    const stopped = stop(session, [actor], event.at);
    const wakes = running && ending?.outcome === 'done';
    return wakes ? { ...stopped, busyUntil: now + WAKE_UP_MS } : stopped;
  }
  if (running) return applyWork(session, event);

  if (trailsClosed(session, event, keys.subagent(actor))) return session;
  const starts = isWork(event) || event.kind === 'subagent-start' || event.kind === 'prompt';
  if (!starts) return applyWork(session, event);
  if (ending && trails(event, ending.at) && session.subagents.length === 0) {
    // Most likely a straggler of the finished turn, but a call for the user is never dropped on a guess.
    return event.kind === 'wait' && event.at > ending.at ? applyWork(session, event) : session;
  }

  const subagents = [...session.subagents, { id: actor, background: ending !== undefined }];
  return applyWork({ ...session, subagents: subagents.slice(-MAX_SUBAGENTS) }, event);
}

/** At the end of a turn, keeps the subagents that outlive it and stops the others. */
export function keepBackground(
  session: Session,
  event: SessionEvent,
  listed: readonly string[] | undefined,
): Session {
  // A turn that is done or has failed was not waiting for a subagent. An interrupted one may have been.
  const known = session.subagents.filter(
    ({ background }) => background || event.kind !== 'interrupted',
  );
  const running = (listed ?? known.map(({ id }) => id)).filter(
    (id) =>
      session.subagents.some((live) => live.id === id) ||
      !trailsClosed(session, event, keys.subagent(id)),
  );
  const present = [
    ...session.subagents.map(({ id }) => id),
    ...session.waits.flatMap(({ actor }) => actor ?? []),
  ];
  const gone = [...new Set(present)].filter((id) => !running.includes(id));
  return {
    ...stop(session, gone, event.at),
    subagents: running.map((id) => ({ id, background: true })),
  };
}

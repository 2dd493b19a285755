// Tools and waits: what the main conversation or one subagent has open.
import { HOOK_RACE_MS, type SessionEvent } from '@open-pets/protocol';
import { close, keys, precedesClosed, trailsClosed } from './lateness.ts';
import type { OpenTool, OpenWait, Session } from './model.ts';

const MAX_OPEN = 32;

export type EventOf<Kind extends SessionEvent['kind']> = Extract<SessionEvent, { kind: Kind }>;

function isOver(session: Session, event: EventOf<'tool-start' | 'wait'>): boolean {
  if (precedesClosed(session, event, keys.allTools(event.actor))) return true;
  return event.call !== undefined && trailsClosed(session, event, keys.call(event, event.call));
}

/** For a wait that does not name its call. A call starts before its request, or races it. */
function couldBeFor(wait: OpenWait, open: OpenTool): boolean {
  const sameTool = !wait.tool || !open.tool || open.tool === wait.tool;
  return open.actor === wait.actor && sameTool && open.at <= wait.at + HOOK_RACE_MS;
}

/** One call's end races the start and the request of the next. */
function couldBeForNext(wait: OpenWait, { calls, at }: EventOf<'tool-end'>): boolean {
  return calls !== undefined && wait.call === undefined && at <= wait.at + HOOK_RACE_MS;
}

function startTool(session: Session, event: EventOf<'tool-start'>): Session {
  if (isOver(session, event)) return session;
  const { actor, call, tool, activity, reaction, at } = event;
  const others = session.tools.filter((open) => open.actor !== actor || open.call !== call);
  const started = { actor, call, tool, activity, reaction, at };
  const tools = [...others, started].sort((a, b) => a.at - b.at).slice(-MAX_OPEN);

  const stillOpen = session.waitsInDoubt?.filter((wait) => couldBeFor(wait, started)) ?? [];
  return stillOpen.reduce(addWait, { ...session, tools });
}

function endTools(session: Session, event: EventOf<'tool-end'>): Session {
  const { actor, calls, at } = event;
  const tools = session.tools.filter((open) => {
    if (open.actor !== actor) return true;
    return calls && open.call !== undefined ? !calls.includes(open.call) : open.at > at;
  });

  const isAnswered = (wait: OpenWait): boolean => {
    if (wait.actor !== actor) return false;
    if (calls && wait.call !== undefined) return calls.includes(wait.call);
    // The wait does not say which call it is for: it stays while any that it could be for is open.
    return at >= wait.at && !tools.some((open) => couldBeFor(wait, open));
  };

  const ended = calls?.map((call) => keys.call(event, call)) ?? [keys.allTools(actor)];
  const waits = session.waits.filter((wait) => !isAnswered(wait));
  const waitsInDoubt = [...(session.waitsInDoubt ?? []), ...session.waits.filter(isAnswered)]
    .filter((wait) => wait.actor !== actor || couldBeForNext(wait, event))
    .slice(-MAX_OPEN);
  return close(
    { ...session, tools, waits, waitsInDoubt, activity: 'thinking' },
    ended.map((key) => ({ key, at })),
  );
}

function addWait(session: Session, wait: OpenWait): Session {
  const isSame = (open: OpenWait): boolean =>
    open.actor === wait.actor && open.id === wait.id && open.call === wait.call;
  if (session.waits.some((open) => isSame(open) && open.at >= wait.at)) return session;
  const others = session.waits.filter((open) => !isSame(open));
  return { ...session, waits: [...others, wait].slice(-MAX_OPEN) };
}

function dropWaits(session: Session, isGone: (wait: OpenWait) => boolean): Session {
  return {
    ...session,
    waits: session.waits.filter((wait) => !isGone(wait)),
    waitsInDoubt: session.waitsInDoubt?.filter((wait) => !isGone(wait)),
  };
}

function startWait(session: Session, event: EventOf<'wait'>): Session {
  const { actor, wait: id, call, tool, need, at } = event;
  const answered =
    isOver(session, event) ||
    precedesClosed(session, event, keys.allWaits(actor)) ||
    (id !== undefined && trailsClosed(session, event, keys.wait(id)));
  return answered ? session : addWait(session, { id, actor, call, tool, need, at });
}

function resume(session: Session, { actor, wait: id, at }: EventOf<'resume'>): Session {
  const resumed = dropWaits(session, (open) =>
    id === undefined ? open.actor === actor && open.at <= at : open.id === id,
  );
  const key = id === undefined ? keys.allWaits(actor) : keys.wait(id);
  return close(resumed, [{ key, at }]);
}

export function applyWork(session: Session, event: SessionEvent): Session {
  switch (event.kind) {
    case 'progress':
      return { ...session, activity: event.activity ?? 'thinking' };
    case 'tool-start':
      return startTool(session, event);
    case 'tool-end':
      return endTools(session, event);
    case 'wait':
      return startWait(session, event);
    case 'resume':
      return resume(session, event);
    default:
      return session;
  }
}

/** Drops the tools and waits that `isGone` picks. */
export function dropWork(
  session: Session,
  isGone: (open: { actor?: string; at: number }) => boolean,
): Session {
  return { ...dropWaits(session, isGone), tools: session.tools.filter((open) => !isGone(open)) };
}

/** Whether the event shows the agent doing something, as opposed to finishing something. */
export function isWork({ kind }: SessionEvent): boolean {
  return kind === 'tool-start' || kind === 'wait' || kind === 'progress';
}

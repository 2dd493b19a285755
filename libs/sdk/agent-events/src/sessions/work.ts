// Tools and waits: what the main conversation or one subagent has open.
import type { SessionEvent } from '@open-pets/protocol';
import { close, keys, precedesClosed, trailsClosed } from './lateness.ts';
import type { OpenWait, Session } from './model.ts';

const MAX_OPEN = 32;

export type EventOf<Kind extends SessionEvent['kind']> = Extract<SessionEvent, { kind: Kind }>;

function isOver(session: Session, event: EventOf<'tool-start' | 'wait'>): boolean {
  if (precedesClosed(session, event, keys.allTools(event.actor))) return true;
  return event.call !== undefined && trailsClosed(session, event, keys.call(event, event.call));
}

function startTool(session: Session, event: EventOf<'tool-start'>): Session {
  if (isOver(session, event)) return session;
  const { actor, call, tool, activity, reaction, at } = event;
  const others = session.tools.filter((open) => open.actor !== actor || open.call !== call);
  const tools = [...others, { actor, call, tool, activity, reaction, at }];
  return { ...session, tools: tools.sort((a, b) => a.at - b.at).slice(-MAX_OPEN) };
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
    const couldBeFor = tools.some(
      (open) => open.actor === actor && (!wait.tool || !open.tool || open.tool === wait.tool),
    );
    return at >= wait.at && !couldBeFor;
  };

  const ended = calls?.map((call) => keys.call(event, call)) ?? [keys.allTools(actor)];
  const waits = session.waits.filter((wait) => !isAnswered(wait));
  return close(
    { ...session, tools, waits, activity: 'thinking' },
    ended.map((key) => ({ key, at })),
  );
}

function startWait(session: Session, event: EventOf<'wait'>): Session {
  const { actor, wait: id, call, tool, need, at } = event;
  const answered =
    isOver(session, event) ||
    precedesClosed(session, event, keys.allWaits(actor)) ||
    (id !== undefined && trailsClosed(session, event, keys.wait(id)));
  if (answered) return session;

  const isSame = (open: OpenWait): boolean =>
    open.actor === actor && open.id === id && open.call === call;
  if (session.waits.some((open) => isSame(open) && open.at >= at)) return session;
  const others = session.waits.filter((open) => !isSame(open));
  return { ...session, waits: [...others, { id, actor, call, tool, need, at }].slice(-MAX_OPEN) };
}

function resume(session: Session, { actor, wait: id, at }: EventOf<'resume'>): Session {
  const waits = session.waits.filter((open) =>
    id === undefined ? open.actor !== actor || open.at > at : open.id !== id,
  );
  const key = id === undefined ? keys.allWaits(actor) : keys.wait(id);
  return close({ ...session, waits }, [{ key, at }]);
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
  return {
    ...session,
    tools: session.tools.filter((open) => !isGone(open)),
    waits: session.waits.filter((open) => !isGone(open)),
  };
}

/** Whether the event shows the agent doing something, as opposed to finishing something. */
export function isWork({ kind }: SessionEvent): boolean {
  return kind === 'tool-start' || kind === 'wait' || kind === 'progress';
}

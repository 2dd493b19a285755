// The machine's rules for tools and waits: what the main conversation or one subagent has open.
import type { SessionStep } from '@open-pets/protocol';
import { type Conversation, type OpenTool, type OpenWait, RACE_MS } from './conversation.ts';

const MAX_OPEN = 32;

export type StepOf<Kind extends SessionStep['kind']> = Extract<SessionStep, { kind: Kind }>;

/** Whether a step proves that the agent is in a turn. The end of something does not. */
export function showsWork({ kind }: SessionStep): boolean {
  return kind === 'progress' || kind === 'tool-start' || kind === 'wait';
}

export function closeAllOf(
  before: Conversation,
  isClosed: (actor: string | undefined) => boolean,
): Conversation {
  return {
    ...before,
    tools: before.tools.filter(({ actor }) => !isClosed(actor)),
    waits: before.waits.filter(({ actor }) => !isClosed(actor)),
  };
}

/** For a wait that does not name its call. A call starts before the request for it. */
function couldBeFor(wait: OpenWait, tool: OpenTool): boolean {
  const isSameTool = !wait.tool || !tool.tool || wait.tool === tool.tool;
  return wait.actor === tool.actor && isSameTool && tool.serial < wait.serial;
}

/** Ends some of an actor's calls. A wait ends with the last call that it could be for. */
function endCalls(
  before: Conversation,
  actor: string | undefined,
  calls: readonly string[] | undefined,
): Conversation {
  const isEnded = (call?: string): boolean => !calls || call === undefined || calls.includes(call);
  const tools = before.tools.filter((tool) => tool.actor !== actor || !isEnded(tool.call));
  const staysOpen = (wait: OpenWait): boolean =>
    wait.call === undefined ? tools.some((tool) => couldBeFor(wait, tool)) : !isEnded(wait.call);
  const waits = before.waits.filter((wait) => wait.actor !== actor || staysOpen(wait));
  return { ...before, tools, waits, activity: 'thinking' };
}

function startTool(before: Conversation, step: StepOf<'tool-start'>): Conversation {
  const { actor, call, tool, batch, activity, reaction } = step;
  const isEarlierBatch = before.tools.some((open) => open.actor === actor && open.batch !== batch);
  const now = batch !== undefined && isEarlierBatch ? endCalls(before, actor, undefined) : before;

  const isSame = (open: OpenTool): boolean => open.actor === actor && open.call === call;
  const lastSerial = now.lastSerial + 1;
  const serial = now.tools.find(isSame)?.serial ?? lastSerial;
  const others = now.tools.filter((open) => !isSame(open));
  const tools = [...others, { actor, call, tool, batch, activity, reaction, serial }];
  return { ...now, tools: tools.slice(-MAX_OPEN), lastSerial };
}

function startWait(before: Conversation, step: StepOf<'wait'>): Conversation {
  const { actor, wait: id, call, tool, need, detail, reminder: isReminder, at } = step;
  const latest = before.waits.at(-1);
  if (isReminder && latest) return before;

  const isSame = (open: OpenWait): boolean =>
    open.actor === actor && open.id === id && open.call === call && open.tool === tool;
  const repeated = id === undefined ? undefined : before.waits.find(isSame);
  // Requests that are made together are one call for the user.
  const together = latest && Math.abs(at - latest.raisedAt) <= RACE_MS ? latest : undefined;
  const raisedAt = (repeated ?? together)?.raisedAt ?? at;

  const serial = before.lastSerial + 1;
  const others = before.waits.filter((open) => !isSame(open) && !open.isReminder);
  const waits = [...others, { actor, id, call, tool, need, detail, isReminder, raisedAt, serial }];
  return { ...before, waits: waits.slice(-MAX_OPEN), lastSerial: serial };
}

function resume(before: Conversation, { actor, wait: id }: StepOf<'resume'>): Conversation {
  const isAnswered = (open: OpenWait): boolean =>
    id === undefined ? open.actor === actor : open.id === id;
  return { ...before, waits: before.waits.filter((open) => !isAnswered(open)) };
}

export function applyWork(before: Conversation, step: SessionStep): Conversation {
  switch (step.kind) {
    case 'progress':
      return { ...before, activity: step.activity ?? 'thinking' };
    case 'tool-start':
      return startTool(before, step);
    case 'tool-end':
      return endCalls(before, step.actor, step.calls);
    case 'wait':
      return startWait(before, step);
    case 'resume':
      return resume(before, step);
    default:
      return before;
  }
}

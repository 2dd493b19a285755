// What is known of a conversation, and the status that follows from it. `machine.ts` changes it.
import type { Activity, Detail, Need, Reaction, SessionStatus } from '@open-pets/protocol';

/** Hooks that an agent fires together start within this of each other. No person answers so fast. */
export const RACE_MS = 500;

/** A request that the agent cannot report the answer to is taken as certain for this long. */
export const UNCONFIRMED_AFTER_MS = 10_000;

/** Something under way for the main conversation or, with `actor`, for a subagent. */
export interface Open {
  readonly actor?: string;
  readonly call?: string;
  readonly tool?: string;
  /** Counts up through the conversation, so it tells which of two things was opened first. */
  readonly serial: number;
}

export interface OpenTool extends Open {
  readonly batch?: string;
  readonly activity: Activity;
  readonly reaction?: Reaction;
}

export interface OpenWait extends Open {
  readonly id?: string;
  readonly need: Need;
  readonly detail?: Detail;
  readonly raisedAt: number;
  /** It stands in for a request that has not been heard of, and gives way to that. */
  readonly isReminder?: boolean;
}

export interface Subagent {
  readonly id: string;
  /** It has outlived a turn, so interrupting a later turn does not stop it. */
  readonly isBackground: boolean;
}

export interface Ending {
  readonly outcome: 'done' | 'failed' | 'interrupted';
  readonly at: number;
  /** The agent may yet retry. */
  readonly isProvisional?: boolean;
}

export interface Turn {
  readonly id?: string;
  readonly ending?: Ending;
  /** When it first failed provisionally. Every later such failure is the same news. */
  readonly firstFailedAt?: number;
}

export interface Conversation {
  /** The present turn, or the last one. */
  readonly turn?: Turn;
  /** What the agent does while no tool is open. */
  readonly activity: Activity;
  readonly detail?: Detail;
  readonly context?: number;
  readonly tools: readonly OpenTool[];
  readonly waits: readonly OpenWait[];
  readonly subagents: readonly Subagent[];
  readonly lastSerial: number;
  /** A background subagent has just ended, so the agent may start another turn. */
  readonly mayResume?: boolean;
  readonly isOver?: boolean;
}

export const NEW_CONVERSATION: Conversation = {
  activity: 'thinking',
  tools: [],
  waits: [],
  subagents: [],
  lastSerial: 0,
};

export function statusOf(conversation: Conversation): SessionStatus {
  const { turn, tools, waits, subagents, detail, context, mayResume } = conversation;
  const [wait] = waits;
  if (wait) {
    const { need, actor: asker } = wait;
    const raisedAt = waits.at(-1)?.raisedAt;
    return { state: 'waiting', need, asker, detail: wait.detail, context, raisedAt };
  }

  const ending = turn?.ending;
  if (ending?.outcome === 'failed') {
    const raisedAt = (ending.isProvisional && turn?.firstFailedAt) || ending.at;
    return { state: 'failed', context, raisedAt };
  }
  if ((turn && !ending) || subagents.length > 0) {
    const { activity, reaction } = tools.at(-1) ?? { ...conversation, reaction: undefined };
    return { state: 'busy', activity, reaction, detail: ending ? undefined : detail, context };
  }
  return ending?.outcome === 'done'
    ? { state: 'done', detail, context, raisedAt: ending.at, mayResume }
    : { state: 'idle', context };
}

/**
 * A minimal conversation with this status, for hooks to carry on from when a reporter has gone.
 * It has no open tools, because hooks may know the same calls by other ids.
 */
export function conversationAt(status: SessionStatus): Conversation {
  const { state, activity = 'thinking', need = 'approval', detail, context, raisedAt = 0 } = status;
  const known = { ...NEW_CONVERSATION, activity, detail, context };
  switch (state) {
    case 'idle':
      return known;
    case 'busy':
      return { ...known, turn: {} };
    case 'waiting':
      return {
        ...known,
        turn: {},
        waits: [{ need, actor: status.asker, detail, raisedAt, serial: 0 }],
      };
    default:
      return { ...known, turn: { ending: { outcome: state, at: raisedAt } } };
  }
}

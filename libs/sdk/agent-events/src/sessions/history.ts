// A session as its hooks have told it: a checkpoint, and a window of the latest steps. A step that
// comes out of order has the window folded anew, so the outcome depends on the steps and not on their arrival.
import type { SessionStep } from '@open-pets/protocol';
import type { Conversation } from './conversation.ts';
import { advance } from './machine.ts';
import { byTime, comesAfterAll, inCausalOrder } from './order.ts';

/** No hook is this late. A step that is further behind the newest means that the clock was set back. */
export const WINDOW_MS = 15_000;
/** A full window is cut back by many steps at once, which is quicker than by one at each step. */
const MAX_WINDOW_STEPS = 40;
const STEPS_AFTER_CUT = 24;

export interface History {
  readonly checkpoint: Conversation;
  /** Sorted `byTime`. */
  readonly window: readonly SessionStep[];
}

/** Kept beside the histories, so that it is not stored with them. */
const folded = new WeakMap<History, Conversation>();

export function historyFrom(checkpoint: Conversation): History {
  return { checkpoint, window: [] };
}

export function conversationOf(history: History): Conversation {
  const { checkpoint, window } = history;
  const conversation =
    folded.get(history) ?? inCausalOrder(window, checkpoint.turn?.id).reduce(advance, checkpoint);
  folded.set(history, conversation);
  return conversation;
}

/** Moves the earliest steps into the checkpoint, when the window is too long. */
function trimmed({ checkpoint, window }: History): History {
  const oldestKeptAt = (window.at(-1)?.at ?? 0) - WINDOW_MS;
  const tooOld = window.filter(({ at }) => at < oldestKeptAt).length;
  const tooMany = window.length > MAX_WINDOW_STEPS ? window.length - STEPS_AFTER_CUT : 0;
  const excess = Math.max(tooOld, tooMany);
  if (excess === 0) return { checkpoint, window };

  const settled = inCausalOrder(window, checkpoint.turn?.id).slice(0, excess);
  return {
    checkpoint: settled.reduce(advance, checkpoint),
    window: window.filter((step) => !settled.includes(step)),
  };
}

/** The history with one more step. A step that it has already changes nothing. */
export function withStep(history: History, step: SessionStep): History {
  const { checkpoint, window } = history;
  if (comesAfterAll(step, window, checkpoint.turn?.id)) {
    const next = trimmed({ checkpoint, window: [...window, step] });
    folded.set(next, advance(conversationOf(history), step));
    return next;
  }
  if (window.some((known) => byTime(known, step) === 0)) return history;
  if (step.at < (window.at(-1)?.at ?? step.at) - WINDOW_MS) {
    return { checkpoint: conversationOf(history), window: [step] };
  }
  return trimmed({ checkpoint, window: [...window, step].sort(byTime) });
}

// A session as its hooks have told it: a checkpoint, and a window of the latest steps. The window is
// sorted and folded anew for each step, so the outcome depends on the steps and not on their arrival.
import type { SessionStep } from '@open-pets/protocol';
import type { Conversation } from './conversation.ts';
import { advance } from './machine.ts';
import { byTime, inCausalOrder } from './order.ts';

/** No hook is this late. A step that is further behind the newest means that the clock was set back. */
export const WINDOW_MS = 15_000;
const MAX_WINDOW_STEPS = 32;

export interface History {
  readonly checkpoint: Conversation;
  /** Sorted `byTime`. */
  readonly window: readonly SessionStep[];
}

export function historyFrom(checkpoint: Conversation): History {
  return { checkpoint, window: [] };
}

export function conversationOf({ checkpoint, window }: History): Conversation {
  return inCausalOrder(window, checkpoint.turn?.id).reduce(advance, checkpoint);
}

/** Moves the earliest steps into the checkpoint, for as long as the window is too long. */
function trimmed({ checkpoint, window }: History): History {
  const oldestKeptAt = (window.at(-1)?.at ?? 0) - WINDOW_MS;
  const tooOld = window.filter(({ at }) => at < oldestKeptAt).length;
  const excess = Math.max(tooOld, window.length - MAX_WINDOW_STEPS);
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
  if (window.some((known) => byTime(known, step) === 0)) return history;
  if (step.at < (window.at(-1)?.at ?? step.at) - WINDOW_MS) {
    return { checkpoint: conversationOf(history), window: [step] };
  }
  return trimmed({ checkpoint, window: [...window, step].sort(byTime) });
}

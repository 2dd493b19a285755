// Puts hook events back in the order in which they happened. Hooks are processes that race, so even
// their start times can be swapped. Where times are too close to trust, cause comes before effect.
import type { SessionStep } from '@open-pets/protocol';
import { RACE_MS } from './conversation.ts';
import { endsTurn, stopsSubagent } from './machine.ts';

/** The usual order of a turn, for steps that have the same time. */
const KINDS: readonly SessionStep['kind'][] = [
  'start',
  'prompt',
  'subagent-start',
  'progress',
  'tool-start',
  'wait',
  'resume',
  'tool-end',
  'subagent-stop',
  'failed',
  'interrupted',
  'done',
  'end',
];

/** A total order, so that it never matters which of two steps arrived first. 0 means a repeat. */
export function byTime(a: SessionStep, b: SessionStep): number {
  const order = a.at - b.at || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
  if (order !== 0) return order;
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  return first < second ? -1 : Number(first > second);
}

/** For two steps of one actor in one turn. */
function isCauseInTurn(cause: SessionStep, effect: SessionStep): boolean {
  if (cause.kind === 'prompt') return true;
  if (effect.kind === 'wait') return cause.kind === 'tool-start';
  if (effect.kind === 'resume') return cause.kind === 'wait' && cause.wait === effect.wait;
  if (effect.kind !== 'tool-end') return false;

  const { calls } = effect;
  if (cause.kind !== 'tool-start' && cause.kind !== 'wait') return false;
  if (!calls) return true;
  if (cause.call !== undefined) return calls.includes(cause.call);
  // This request may be for the call that ends. If it is for the next, that call's start precedes both.
  return cause.kind === 'wait' && cause.tool !== undefined;
}

/** Whether `cause` must have come first, although its hook started a moment later. */
function isCause(cause: SessionStep, effect: SessionStep, turns: readonly unknown[]): boolean {
  if (cause.kind === 'start' || cause.kind === 'end') return false;
  const isSameTurn = cause.turn !== undefined && cause.turn === effect.turn;

  if (effect.actor !== undefined) {
    if (stopsSubagent(effect)) {
      const listsIt = 'background' in cause && cause.background?.includes(effect.actor);
      return listsIt || cause.actor === effect.actor;
    }
    return cause.actor === effect.actor && isSameTurn && isCauseInTurn(cause, effect);
  }
  if (effect.kind === 'end') return true;
  if (cause.actor !== undefined) return isSameTurn && endsTurn(effect) && !stopsSubagent(cause);
  if (isSameTurn) return endsTurn(effect) ? !endsTurn(cause) : isCauseInTurn(cause, effect);
  return (
    cause.turn !== undefined &&
    effect.turn !== undefined &&
    turns.indexOf(cause.turn) < turns.indexOf(effect.turn)
  );
}

/** After a session's end, these steps mean that it has been opened again under the same id. */
function beginsAnew({ kind, turn, actor }: SessionStep): boolean {
  return actor === undefined && (kind === 'start' || (kind === 'prompt' && turn === undefined));
}

function turnsOf(steps: readonly SessionStep[], earlierTurn: string | undefined): unknown[] {
  return [earlierTurn, ...steps.map(({ turn, actor }) => (actor ? undefined : turn))];
}

/** Whether `inCausalOrder` would put a new step last, and leave the others as they are. */
export function comesAfterAll(
  step: SessionStep,
  steps: readonly SessionStep[],
  earlierTurn: string | undefined,
): boolean {
  const turns = turnsOf([...steps, step], earlierTurn);
  return steps.every(
    (other) =>
      byTime(other, step) < 0 && (step.at > other.at + RACE_MS || !isCause(step, other, turns)),
  );
}

/** Takes steps that are sorted `byTime`, and the turn that was under way before the first of them. */
export function inCausalOrder(
  steps: readonly SessionStep[],
  earlierTurn: string | undefined,
): SessionStep[] {
  const turns = turnsOf(steps, earlierTurn);
  const visited = new Set<SessionStep>();
  const ordered: SessionStep[] = [];

  function place(step: SessionStep): void {
    visited.add(step);
    for (const other of steps) {
      if (other.at > step.at + RACE_MS) break;
      if (step.kind === 'end' && other.at > step.at && beginsAnew(other)) break;
      if (!visited.has(other) && isCause(other, step, turns)) place(other);
    }
    ordered.push(step);
  }

  for (const step of steps) if (!visited.has(step)) place(step);
  return ordered;
}

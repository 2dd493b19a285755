// The state machine. It takes a conversation's steps in the order in which they happened, and has no
// notion of a late one. Reporters run it directly; for hooks, `history.ts` restores the order first.
import type { SessionStep } from '@open-pets/protocol';
import { type Conversation, type Ending, NEW_CONVERSATION, RACE_MS } from './conversation.ts';
import { type StepOf, applyWork, closeAllOf, showsWork } from './work.ts';

const MAX_SUBAGENTS = 256;

type EndingStep = StepOf<'done' | 'failed' | 'interrupted'>;

export function endsTurn(step: SessionStep): step is EndingStep {
  return step.kind === 'done' || step.kind === 'failed' || step.kind === 'interrupted';
}

export function stopsSubagent(step: SessionStep): boolean {
  return step.kind === 'subagent-stop' || step.kind === 'end' || endsTurn(step);
}

/** A subagent's steps touch only its own tools and waits. It may outlive any number of turns. */
function applySubagentStep(before: Conversation, step: SessionStep, id: string): Conversation {
  const isRunning = before.subagents.some((subagent) => subagent.id === id);
  const ending = before.turn?.ending;
  if (stopsSubagent(step)) {
    return {
      ...closeAllOf(before, (actor) => actor === id),
      subagents: before.subagents.filter((subagent) => subagent.id !== id),
      mayResume: isRunning && ending?.outcome === 'done',
    };
  }

  const starts = showsWork(step) || step.kind === 'subagent-start' || step.kind === 'prompt';
  if (isRunning || !starts) return applyWork(before, step);
  const subagents = [...before.subagents, { id, isBackground: ending !== undefined }];
  return applyWork({ ...before, subagents: subagents.slice(-MAX_SUBAGENTS) }, step);
}

function beginTurn(before: Conversation, id: string | undefined): Conversation {
  return {
    ...closeAllOf(before, (actor) => actor === undefined),
    turn: { id },
    activity: 'thinking',
    detail: undefined,
  };
}

/** Agents follow an error or an interruption with the ending that they send after every turn. */
function isEcho(step: EndingStep, ending: Ending | undefined): boolean {
  if (!ending || ending.isProvisional) return false;
  const namesThatTurn = step.turn !== undefined && ending.outcome !== 'done';
  return namesThatTurn || Math.abs(step.at - ending.at) <= RACE_MS;
}

function subagentsThatOutlive({ subagents }: Conversation, step: EndingStep): readonly string[] {
  if (step.kind !== 'failed' && step.background) return step.background;
  // A turn that is done or has failed was not waiting for a subagent. An interrupted one may have been.
  const running = subagents.filter((each) => each.isBackground || step.kind !== 'interrupted');
  return running.map(({ id }) => id);
}

function endTurn(before: Conversation, step: EndingStep): Conversation {
  const { turn } = before;
  if (isEcho(step, turn?.ending)) return before;

  const { kind: outcome, at, detail } = step;
  const isProvisional = step.kind === 'failed' && step.provisional;
  const firstFailedAt = turn?.firstFailedAt ?? (isProvisional ? at : undefined);
  const running = subagentsThatOutlive(before, step);
  return {
    ...closeAllOf(before, (actor) => actor === undefined || !running.includes(actor)),
    turn: { id: turn?.id, firstFailedAt, ending: { outcome, at, isProvisional } },
    subagents: running.map((id) => ({ id, isBackground: true })),
    activity: 'thinking',
    detail,
  };
}

/** A step that names another turn begins it, whether or not its prompt was heard of. */
function beginsTurn({ turn }: Conversation, step: SessionStep): boolean {
  if (!turn) return true;
  if (step.turn === undefined) return step.kind === 'prompt';
  if (turn.id === undefined) return step.kind === 'prompt' || turn.ending !== undefined;
  return step.turn !== turn.id;
}

function applyMainStep(before: Conversation, step: SessionStep): Conversation {
  const now = beginsTurn(before, step) ? beginTurn(before, step.turn) : before;
  if (endsTurn(step)) return endTurn(now, step);
  if (!showsWork(step)) return applyWork(now, step);

  // Work after an ending means that the agent carries on: a hook blocked the stop, or it retries.
  const turn = { ...now.turn, id: step.turn ?? now.turn?.id, ending: undefined };
  return applyWork({ ...now, turn, detail: step.kind === 'wait' ? undefined : step.detail }, step);
}

/** A wait that names nothing at all is taken to come from whoever started the last open tool. */
function actorOf({ tools }: Conversation, step: SessionStep): string | undefined {
  const isAnonymous = step.kind === 'wait' && !(step.turn ?? step.wait ?? step.call ?? step.tool);
  return step.actor ?? (isAnonymous ? tools.at(-1)?.actor : undefined);
}

/** The conversation after its next step. */
export function advance(before: Conversation, step: SessionStep): Conversation {
  if (before.isOver) {
    const reopens = step.actor === undefined && (step.kind === 'start' || step.kind === 'prompt');
    return reopens ? advance(NEW_CONVERSATION, step) : before;
  }
  const now = step.context === undefined ? before : { ...before, context: step.context };
  const actor = actorOf(now, step);
  if (actor !== undefined) return applySubagentStep(now, { ...step, actor }, actor);

  if (step.kind === 'start') return now;
  if (step.kind === 'interrupted' && step.unlessEnded && now.turn?.ending) return now;
  if (step.kind === 'end') return { ...now, isOver: true, mayResume: undefined };
  return applyMainStep({ ...now, mayResume: undefined }, step);
}

// What each of DSH's events means for one conversation.
import { commandInArguments } from '@open-pets/agent-events';
import type { Report, SessionChange } from '@open-pets/client';
import { type Payload, objectIn, toolEnd, toolStart } from '@open-pets/client/in-process';
import type { Need } from '@open-pets/protocol';
import type { Options } from './options.ts';

export type Change = SessionChange & Pick<Report, 'speech'>;

export interface Conversation {
  id: string;
  folder: unknown;
  inTurn: boolean;
  /** DSH also opens sessions that never run, and the host need not hear of those. */
  isReported?: boolean;
  /** The calls that are waiting for the user's answer. */
  questions: Set<unknown>;
}

const PLAN_TOOL = 'exit_plan_mode';

/** Tools that do nothing but wait for the user. */
const ASKING_TOOLS = new Map<unknown, Need>([
  ['ask_user_question', 'question'],
  [PLAN_TOOL, 'approval'],
]);

export const DONE: Change = { kind: 'done', speech: 'success' };
export const FAILED: Change = { kind: 'failed' };
const ENDINGS = new Map<unknown, Change>([
  ['completed', DONE],
  ['error', FAILED],
  ['max-tokens', FAILED],
]);

/** DSH announces a turn's start and its end in several ways. The first counts, so an error stays. */
export function startTurn(conversation: Conversation): Change | undefined {
  if (conversation.inTurn) return undefined;
  conversation.inTurn = true;
  return { kind: 'prompt', speech: 'thinking' };
}

export function endTurn(conversation: Conversation, ending: Change): Change | undefined {
  if (!conversation.inTurn) return undefined;
  conversation.inTurn = false;
  return ending;
}

function onToolCall(
  { questions }: Conversation,
  data: Payload,
  options: Options,
): Change | undefined {
  const need = options.enableApprovalEvents && ASKING_TOOLS.get(data.name);
  if (need) {
    questions.add(data.callId);
    const detail = data.name === PLAN_TOOL ? 'plan' : undefined;
    return { kind: 'wait', need, detail, call: data.callId as string };
  }
  return options.enableToolEvents
    ? toolStart(data.name, data.callId, commandInArguments(data.arguments, 'command'))
    : undefined;
}

export function changeOf(
  conversation: Conversation,
  event: Payload,
  options: Options,
): Change | undefined {
  const data = objectIn(event.data);
  const approval = (change: Change): Change | undefined =>
    options.enableApprovalEvents ? change : undefined;

  switch (event.type) {
    case 'turn/start':
      return startTurn(conversation);
    case 'step/start':
      // A plugin that is turned on during a turn has missed its start.
      return startTurn(conversation) ?? { kind: 'progress' };
    case 'tool/call':
      return onToolCall(conversation, data, options);
    case 'tool/result': {
      const { callId } = objectIn(objectIn(data.message).source);
      const wasQuestion = conversation.questions.delete(callId);
      return wasQuestion || options.enableToolEvents ? toolEnd(callId) : undefined;
    }
    case 'approval/asked':
      return approval({ kind: 'wait', need: 'approval', wait: data.id as string });
    case 'approval/decided':
      return approval({ kind: 'resume', wait: data.id as string });
    case 'turn/end':
      return endTurn(
        conversation,
        ENDINGS.get(objectIn(data.reason).kind) ?? { kind: 'interrupted' },
      );
    default:
      return undefined;
  }
}

// What each of DSH's events means for one conversation.
import { isShellTool } from '@open-pets/agent-events';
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

/** Tools that do nothing but wait for the user. */
const ASKING_TOOLS = new Map<unknown, Need>([
  ['ask_user_question', 'question'],
  ['exit_plan_mode', 'approval'],
]);

export const DONE: Change = { kind: 'done', speech: 'success' };
export const FAILED: Change = { kind: 'failed' };
const ENDINGS = new Map<unknown, Change>([
  ['completed', DONE],
  ['error', FAILED],
  ['max-tokens', FAILED],
]);

/** Found without parsing the arguments, which the model may have left unfinished or made huge. */
const COMMAND_ARGUMENT = /"command"\s*:\s*"((?:[^"\\]|\\["\\/nt])*)/;
const MAX_SEARCHED_LENGTH = 4_096;

function commandOf({ name, arguments: text }: Payload): unknown {
  if (typeof text !== 'string' || !isShellTool(String(name))) return undefined;
  const [, escaped = ''] = COMMAND_ARGUMENT.exec(text.slice(0, MAX_SEARCHED_LENGTH)) ?? [];
  return JSON.parse(`"${escaped.replace(/\p{Cc}/gu, ' ')}"`);
}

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
    return { kind: 'wait', need, call: data.callId as string };
  }
  return options.enableToolEvents ? toolStart(data.name, data.callId, commandOf(data)) : undefined;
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

import { isShellTool } from '@open-pets/agent-events';
import type { Report, Reporter, SessionChange } from '@open-pets/client';
import {
  Lineage,
  type Payload,
  harmless,
  objectIn,
  toolEnd,
  toolStart,
} from '@open-pets/client/in-process';
import type { Need } from '@open-pets/protocol';
import type { Options } from './options.ts';

/** The little of Cordis that we use. */
export interface CordisContext {
  on(name: string, listener: (...args: unknown[]) => void): unknown;
  effect(start: () => () => Promise<void>): unknown;
}

type Change = SessionChange & Pick<Report, 'speech'>;

interface Conversation {
  id: string;
  folder: unknown;
  inTurn: boolean;
  /** The calls that are waiting for the user's answer. */
  questions: Set<unknown>;
}

/** Tools that do nothing but wait for the user. */
const ASKING_TOOLS = new Map<unknown, Need>([
  ['ask_user_question', 'question'],
  ['exit_plan_mode', 'approval'],
]);

const DONE: Change = { kind: 'done', speech: 'success' };
const FAILED: Change = { kind: 'failed' };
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
function startTurn(conversation: Conversation): Change | undefined {
  if (conversation.inTurn) return undefined;
  conversation.inTurn = true;
  return { kind: 'prompt', speech: 'thinking' };
}

function endTurn(conversation: Conversation, ending: Change): Change | undefined {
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

function changeOf(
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

/** Reports DSH's sessions, from plain notifications only: a waterfall's listener can stop a tool. */
export function watchSessions(context: CordisContext, options: Options, reporter: Reporter): void {
  const lineage = new Lineage();
  const conversations = new Map<string, Conversation>();

  function conversationOf(session: unknown, agentId?: unknown): Conversation | undefined {
    const header = objectIn(objectIn(session).header);
    const id = header.id ?? objectIn(session).id ?? agentId;
    if (typeof id !== 'string') return undefined;
    if (!conversations.has(id)) {
      if (header.origin === 'subagent') lineage.adopt(id, header.parentSession);
      conversations.set(id, { id, folder: header.cwd, inTurn: false, questions: new Set() });
    }
    return conversations.get(id);
  }

  function send({ id, folder }: Conversation, change: Change | undefined): void {
    if (!change) return;
    const place = lineage.place(id);
    const speech = place.actor ? undefined : change.speech;
    reporter.report({ ...change, ...place, speech, folder, pid: process.pid });
  }

  function close(conversation: Conversation): void {
    send(conversation, { kind: 'end' });
    conversations.delete(conversation.id);
    lineage.forget(conversation.id);
  }

  const onAgent = (name: string, map: (of: Conversation, status: unknown) => Change | undefined) =>
    context.on(
      name,
      harmless((payload) => {
        const { agent, status } = objectIn(payload);
        const conversation = conversationOf(objectIn(agent).session, objectIn(agent).id);
        if (conversation) send(conversation, map(conversation, status));
      }),
    );
  const onSession = (name: string, handle: (of: Conversation, event: Payload) => void) =>
    context.on(
      name,
      harmless((session, event) => {
        const conversation = conversationOf(session);
        if (conversation) handle(conversation, objectIn(event));
      }),
    );

  onAgent('agent/status', (conversation, status) => {
    if (status === 'running') return startTurn(conversation);
    return status === 'idle' ? endTurn(conversation, DONE) : undefined;
  });
  onAgent('agent/error', (conversation) => endTurn(conversation, FAILED));
  onSession('session/event', (of, event) => send(of, changeOf(of, event, options)));
  onSession('session/disposed', close);

  // A headless DSH exits a moment after its turn, with whatever is still unsent.
  context.effect(() => () => {
    conversations.forEach(close);
    return reporter.flush();
  });
}

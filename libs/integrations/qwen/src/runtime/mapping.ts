import {
  type HookTable,
  type Payload,
  agentPid,
  commonEvents,
  commonFields,
  listIn,
  notified,
  readsKeys,
  toolStarted,
  wasStartedWith,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

/** With these, an editor or another program stands between Qwen and a person who can be asked. */
const SERVES_A_CLIENT = /^(serve$|--(experimental-)?acp|--input-format)/;

/** A headless run needs no flag: a prompt as a plain argument or on standard input starts one too. */
function isHeadless(pid: number): boolean {
  return !wasStartedWith(pid, SERVES_A_CLIENT) && readsKeys(pid) === false;
}

/** Qwen also submits an empty prompt after each batch of tools. */
const isNewPrompt = (payload: Payload): boolean =>
  payload.hook_event_name === 'UserPromptSubmit' && Boolean(payload.prompt);

function request({ tool_name: tool }: Payload): SessionChange {
  const need = tool === 'ask_user_question' ? 'question' : 'approval';
  const detail = tool === 'exit_plan_mode' ? 'plan' : undefined;
  return { kind: 'wait', need, detail, tool: String(tool) };
}

/** Qwen awaits its hooks and gives their times, so they need no turn ids to be put in order. */
export const qwenTable: HookTable = {
  fields: (payload, context) => ({
    ...commonFields(payload, context),
    // Qwen runs this one hook from a helper process, which must not be taken for the agent.
    ...(payload.hook_event_name === 'StopFailure' && { pid: undefined }),
    headless: isNewPrompt(payload) ? isHeadless(agentPid(context)) : undefined,
  }),
  events: {
    ...commonEvents,
    UserPromptSubmit: (payload) => ({ kind: isNewPrompt(payload) ? 'prompt' : 'progress' }),
    PermissionRequest: request,
    // It asks about every call of a batch before it starts any, so a start is also the answer.
    PreToolUse: (payload) => [toolStarted(payload), { kind: 'resume' }],
    PostToolBatch: { kind: 'tool-end' },
    Notification: ({ notification_type: type }) =>
      type === 'idle_prompt' ? notified(type) : undefined,
    Stop: ({ background_tasks: tasks }) => ({
      kind: 'done',
      background: listIn(tasks)
        .filter(({ status }) => status === 'running')
        .map(({ id }) => String(id)),
    }),
  },
};

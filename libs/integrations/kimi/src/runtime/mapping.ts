import {
  type HookTable,
  type Payload,
  agentPid,
  callOf,
  commonFields,
  objectIn,
  onlyCommon,
  readsKeys,
  toolStarted,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

/** A question has no event of its own. One that is asked in the background holds nothing up. */
function toolOrQuestion(payload: Payload): SessionChange {
  const asks = payload.tool_name === 'AskUserQuestion' && !objectIn(payload.tool_input).background;
  return asks ? { kind: 'wait', need: 'question', call: callOf(payload) } : toolStarted(payload);
}

function request(payload: Payload): SessionChange {
  const detail = payload.tool_name === 'ExitPlanMode' ? 'plan' : undefined;
  return {
    kind: 'wait',
    need: 'approval',
    detail,
    wait: String(payload.id),
    call: callOf(payload),
  };
}

/** A subagent has the same events as the main agent, under its own `agent_id`. */
export const kimiTable: HookTable = {
  fields: (payload, context) => ({
    ...commonFields(payload, context),
    actor: payload.agent_id === 'main' ? undefined : payload.agent_id,
    // Kimi writes a title over its arguments, so they cannot show a `-p`.
    headless:
      payload.hook_event_name === 'UserPromptSubmit'
        ? readsKeys(agentPid(context)) === false
        : undefined,
  }),
  events: {
    ...onlyCommon('SessionStart', 'SessionEnd', 'UserPromptSubmit'),
    ...onlyCommon('PostToolUse', 'PostToolUseFailure', 'StopFailure'),
    // Kimi does not wait for this hook, so the user's own turns go by the one that it waits for.
    TurnStarted: ({ origin_kind: origin }) => (origin === 'user' ? undefined : { kind: 'prompt' }),
    PreToolUse: toolOrQuestion,
    PermissionRequest: request,
    PermissionResult: ({ id }) => ({ kind: 'resume', wait: String(id) }),
    Stop: { kind: 'done' },
    Interrupt: { kind: 'interrupted' },
  },
};

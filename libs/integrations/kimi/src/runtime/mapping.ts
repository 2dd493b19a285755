import {
  type HookContext,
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
import { turnCouldAsk } from './wire.ts';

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

/**
 * Kimi writes a title over its arguments, so they cannot show a `-p`. One that reads no keys is taken
 * for headless, until its records show at the turn's end that an editor or a browser was driving it.
 */
function isHeadless(payload: Payload, context: HookContext): boolean | undefined {
  const event = String(payload.hook_event_name);
  if (event === 'UserPromptSubmit') return readsKeys(agentPid(context)) === false;
  const isServed =
    ['Stop', 'StopFailure'].includes(event) &&
    readsKeys(agentPid(context)) === false &&
    turnCouldAsk(String(payload.session_id), context);
  return isServed ? false : undefined;
}

/** A subagent has the same events as the main agent, under its own `agent_id`. */
export const kimiTable: HookTable = {
  fields: (payload, context) => ({
    ...commonFields(payload, context),
    actor: payload.agent_id === 'main' ? undefined : payload.agent_id,
    headless: isHeadless(payload, context),
  }),
  events: {
    ...onlyCommon('SessionStart', 'SessionEnd', 'UserPromptSubmit'),
    ...onlyCommon('PostToolUse', 'PostToolUseFailure', 'StopFailure'),
    // Kimi does not wait for this hook, so it may be late. The user's turns use `UserPromptSubmit`.
    TurnStarted: ({ origin_kind: origin }) => (origin === 'user' ? undefined : { kind: 'prompt' }),
    PreToolUse: toolOrQuestion,
    PermissionRequest: request,
    PermissionResult: ({ id }) => ({ kind: 'resume', wait: String(id) }),
    Stop: { kind: 'done' },
    Interrupt: { kind: 'interrupted' },
  },
};

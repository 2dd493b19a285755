import { callId, classifyTool } from '@open-pets/agent-events';
import {
  type HookContext,
  type HookTable,
  type Payload,
  agentPid,
  commonFields,
  objectIn,
  onlyCommon,
  wasStartedWith,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { endedInError } from './transcript.ts';

/** The tools whose names would not show what they do. */
const USUAL_NAMES = new Map<unknown, string>([
  ['Execute', 'shell'],
  ['Create', 'write'],
  ['ApplyPatch', 'patch'],
]);

/** The terminal interface and editors also run `droid exec`, and talk to it in one of these formats. */
function isHeadless(context: HookContext): boolean {
  const pid = agentPid(context);
  return wasStartedWith(pid, /^exec$/) && !wasStartedWith(pid, /(^|=)(stream-jsonrpc|acp)/);
}

const callOf = (payload: Payload): string =>
  callId(payload.tool_name, objectIn(payload.tool_input));

function toolStart(payload: Payload): SessionChange {
  const name = USUAL_NAMES.get(payload.tool_name) ?? payload.tool_name;
  const activity = classifyTool(name, objectIn(payload.tool_input).command);
  return { kind: 'tool-start', call: callOf(payload), activity };
}

export const droidTable: HookTable = {
  fields: (payload, context) => ({
    ...commonFields(payload, context),
    headless: () => isHeadless(context),
    silentAnswer: true,
  }),
  events: {
    ...onlyCommon('UserPromptSubmit', 'Notification', 'SessionEnd'),
    // A headless run starts with its prompt, and fires no event for that.
    SessionStart: (_payload, context) => ({ kind: isHeadless(context) ? 'prompt' : 'start' }),
    PreToolUse: toolStart,
    PostToolUse: (payload) => ({ kind: 'tool-end', calls: [callOf(payload)] }),
    Stop: (payload) => ({ kind: endedInError(payload) ? 'failed' : 'done' }),
  },
};

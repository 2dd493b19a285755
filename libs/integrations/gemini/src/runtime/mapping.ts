import { callId, classifyTool } from '@open-pets/agent-events';
import {
  type Hook,
  type HookTable,
  type Payload,
  agentPid,
  hasPromptFlag,
  mappingOf,
  objectIn,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

/** What Gemini puts in place of the reply when a turn ends without one, as after an API error. */
const NO_RESPONSE = '[no response text]';
const CANCELLED = 'Command cancelled by user';
const SHELL_TOOL = 'run_shell_command';
export const SUBAGENT_TOOL = 'invoke_agent';

function wasCancelled(payload: Payload): boolean {
  const { returnDisplay } = objectIn(payload.tool_response);
  return typeof returnDisplay === 'string' && returnDisplay.startsWith(CANCELLED);
}

export function requestIn(payload: Payload): (SessionChange & { kind: 'wait' }) | undefined {
  if (payload.notification_type !== 'ToolPermission') return undefined;
  const { type } = objectIn(payload.details);
  if (type === 'ask_user') return { kind: 'wait', need: 'question', tool: 'ask_user' };
  if (type === 'exit_plan_mode') return { kind: 'wait', need: 'approval', detail: 'plan' };
  return { kind: 'wait', need: 'approval', tool: type === 'exec' ? SHELL_TOOL : undefined };
}

const callOf = (payload: Payload): string =>
  callId(String(payload.tool_name), objectIn(payload.tool_input));

function toolStart(payload: Payload): SessionChange {
  const tool = String(payload.tool_name);
  // A subagent's tools come unmarked. As an open tool, it would hold their waits open too.
  if (tool === SUBAGENT_TOOL) return { kind: 'progress', activity: 'working' };
  const activity = classifyTool(tool, objectIn(payload.tool_input).command);
  return { kind: 'tool-start', call: callOf(payload), tool, activity };
}

/** Gemini awaits every hook, so those that fire for each model call or chunk are left out. */
export const geminiTable: HookTable = {
  fields: (payload, context) => ({
    session: payload.session_id,
    folder: payload.cwd,
    at: new Date(payload.timestamp as string).getTime(),
    pid: agentPid(context),
    headless: () => hasPromptFlag(agentPid(context)),
    silentRefusal: true,
    silentAnswer: true,
  }),
  events: {
    SessionStart: { kind: 'start' },
    BeforeAgent: { kind: 'prompt' },
    BeforeTool: toolStart,
    Notification: requestIn,
    AfterTool: (payload) =>
      wasCancelled(payload)
        ? { kind: 'interrupted' }
        : { kind: 'tool-end', calls: [callOf(payload)] },
    AfterAgent: ({ prompt_response: reply }) =>
      reply === NO_RESPONSE ? { kind: 'failed', provisional: true } : { kind: 'done' },
    SessionEnd: { kind: 'end' },
  },
};

export const geminiHook: Hook = { agent: 'gemini', map: mappingOf(geminiTable) };

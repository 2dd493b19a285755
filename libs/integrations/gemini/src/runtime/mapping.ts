import { callId, classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, flagValue, objectIn } from '@open-pets/client/hook';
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

function changeOf(payload: Payload): SessionChange | undefined {
  const tool = String(payload.tool_name);
  const input = objectIn(payload.tool_input);
  const call = callId(tool, input);
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: 'start' };
    case 'BeforeAgent':
      return { kind: 'prompt' };
    case 'BeforeTool':
      // A subagent's tools come unmarked. As an open tool, it would hold their waits open too.
      if (tool === SUBAGENT_TOOL) return { kind: 'progress', activity: 'working' };
      return { kind: 'tool-start', call, tool, activity: classifyTool(tool, input.command) };
    case 'Notification':
      return requestIn(payload);
    case 'AfterTool':
      return wasCancelled(payload) ? { kind: 'interrupted' } : { kind: 'tool-end', calls: [call] };
    case 'AfterAgent':
      return payload.prompt_response === NO_RESPONSE
        ? { kind: 'failed', provisional: true }
        : { kind: 'done' };
    case 'SessionEnd':
      return { kind: 'end' };
    default:
      return undefined;
  }
}

export const geminiHook: Hook = {
  agent: 'gemini',
  map(payload, { args }) {
    const change = changeOf(payload);
    if (!change) return undefined;
    return {
      ...change,
      session: payload.session_id,
      folder: payload.cwd,
      at: new Date(payload.timestamp as string).getTime(),
      pid: Number(flagValue(args, '--agent-pid')),
      silentRefusal: true,
    };
  },
};

import { classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, flagValue, objectIn } from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

/** What Gemini puts in place of the reply when a turn ends without one, as after an API error. */
const NO_RESPONSE = '[no response text]';
const CANCELLED = 'Command cancelled by user';

function wasCancelled(payload: Payload): boolean {
  const { returnDisplay } = objectIn(payload.tool_response);
  return typeof returnDisplay === 'string' && returnDisplay.startsWith(CANCELLED);
}

function changeOf(payload: Payload): SessionChange | undefined {
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: 'start' };
    case 'BeforeAgent':
      return { kind: 'prompt' };
    case 'BeforeTool': {
      const activity = classifyTool(payload.tool_name, objectIn(payload.tool_input).command);
      return { kind: 'tool-start', activity };
    }
    case 'Notification': {
      if (payload.notification_type !== 'ToolPermission') return undefined;
      const need = objectIn(payload.details).type === 'ask_user' ? 'question' : 'approval';
      return { kind: 'wait', need };
    }
    case 'AfterTool':
      // Calls have no ids. None of a batch runs before all are approved, so any end ends a wait.
      return wasCancelled(payload) ? { kind: 'interrupted' } : { kind: 'tool-end' };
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
      at: Date.parse(String(payload.timestamp)),
      pid: Number(flagValue(args, '--agent-pid')),
      silentRefusal: true,
    };
  },
};

import { cursorReport, isCursorPayload } from '@open-pets/client/cursor';
import { type HookContext, type Payload, type Report, listIn } from '@open-pets/client/hook';
import type { Need, SessionChange } from '@open-pets/protocol';
import { copilotHookReports, cursorHookReports, projectHookReports } from './other-hooks.ts';
import { PLAN_TOOL, toolStart } from './tools.ts';

/** Background work that wakes the conversation when it ends. A shell may be a server that never does. */
const AGENT_TASK = /agent|teammate|workflow/;

const NEED_OF_NOTIFICATION = new Map<unknown, Need>([
  ['permission_prompt', 'approval'],
  ['elicitation_dialog', 'question'],
]);

function backgroundAgents(payload: Payload): string[] {
  return listIn(payload.background_tasks)
    .filter(({ type }) => AGENT_TASK.test(String(type)))
    .map(({ id }) => String(id));
}

function permissionRequest(payload: Payload, { env }: HookContext): SessionChange | undefined {
  // A `-p` run refuses at once: nobody is asked.
  if (env.CLAUDE_CODE_ENTRYPOINT === 'sdk-cli') return undefined;
  const need = payload.tool_name === 'AskUserQuestion' ? 'question' : 'approval';
  const detail = payload.tool_name === PLAN_TOOL ? 'plan' : undefined;
  return { kind: 'wait', need, detail, tool: payload.tool_name as string };
}

/** Claude Code notifies some seconds into a dialog. That stands in for a request that was missed. */
function reminder({ notification_type: type }: Payload): SessionChange | undefined {
  const need = NEED_OF_NOTIFICATION.get(type);
  return need && { kind: 'wait', need, reminder: true };
}

function stop(payload: Payload): SessionChange {
  const background = backgroundAgents(payload);
  const leavesTask = listIn(payload.background_tasks).length > background.length;
  return { kind: 'done', background, detail: leavesTask ? 'background' : undefined };
}

function changeOf(payload: Payload, context: HookContext): SessionChange | undefined {
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return payload.source === 'compact' ? undefined : { kind: 'start' };
    case 'UserPromptSubmit':
      return { kind: 'prompt' };
    case 'PreToolUse':
      return toolStart(payload.tool_name, payload.tool_use_id, payload.tool_input);
    case 'PermissionRequest':
      return permissionRequest(payload, context);
    case 'Notification':
      return reminder(payload);
    case 'Elicitation':
      return { kind: 'wait', need: 'question' };
    case 'ElicitationResult':
      return { kind: 'resume' };
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return { kind: 'tool-end', calls: callsIn([payload]) };
    case 'PostToolBatch':
      return { kind: 'tool-end', calls: callsIn(listIn(payload.tool_calls)) };
    case 'SubagentStart':
      return payload.agent_id ? { kind: 'subagent-start' } : undefined;
    case 'SubagentStop':
      return payload.agent_id ? { kind: 'subagent-stop' } : undefined;
    case 'Stop':
      return stop(payload);
    case 'StopFailure':
      return { kind: 'failed' };
    case 'Interrupt':
      return { kind: 'interrupted' };
    case 'SessionEnd':
      return { kind: 'end' };
    default:
      return undefined;
  }
}

function callsIn(toolCalls: readonly Payload[]): string[] | undefined {
  const ids = toolCalls.map((call) => call.tool_use_id).filter((id) => typeof id === 'string');
  return ids.length > 0 ? ids : undefined;
}

function claudeReport(payload: Payload, context: HookContext): Report | undefined {
  const change = changeOf(payload, context);
  return (
    change && {
      ...change,
      session: payload.session_id,
      turn: payload.prompt_id,
      actor: payload.agent_id,
      folder: context.env.CLAUDE_PROJECT_DIR || payload.cwd,
      pid: Number(context.env.CLAUDE_PID),
    }
  );
}

/** A Claude Code that Copilot started inherits Copilot's variable, but stamps no payload with a time. */
function isRunByCopilot(payload: Payload, { env }: HookContext): boolean {
  return Boolean(env.COPILOT_CLI) && (payload.timestamp !== undefined || !env.CLAUDE_PID);
}

function copilotChange(payload: Payload, context: HookContext): SessionChange | undefined {
  // Copilot sends a permission request for calls that it approves by itself too.
  if (payload.hook_event_name === 'PermissionRequest') return undefined;
  if (payload.notification_type === 'permission_prompt') return { kind: 'wait', need: 'approval' };
  return changeOf(payload, context);
}

function borrowedCopilotReport(payload: Payload, context: HookContext): Report | undefined {
  const change = copilotHookReports(context) ? undefined : copilotChange(payload, context);
  return (
    change && {
      ...change,
      agent: 'copilot',
      session: payload.session_id ?? payload.sessionId,
      folder: context.env.CLAUDE_PROJECT_DIR || payload.cwd,
      at: new Date(payload.timestamp as string).getTime(),
      silentRefusal: true,
    }
  );
}

/** Cursor and Copilot run Claude Code's hooks too, and their sessions are labelled as theirs. */
export function mapClaudeEvent(payload: Payload, context: HookContext): Report | undefined {
  if (projectHookReports(payload, context)) return undefined;
  if (isCursorPayload(payload)) {
    return cursorHookReports(context) ? undefined : cursorReport(payload);
  }
  if (isRunByCopilot(payload, context)) return borrowedCopilotReport(payload, context);
  return claudeReport(payload, context);
}

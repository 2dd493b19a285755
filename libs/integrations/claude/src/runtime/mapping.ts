import { join } from 'node:path';
import { type HookContext, type HookTable, type Payload, listIn } from '@open-pets/client/hook';
import { hasWorkingHook } from '@open-pets/client/installed-hook';
import type { Need, SessionChange } from '@open-pets/protocol';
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

const isHeadless = ({ env }: HookContext): boolean => env.CLAUDE_CODE_ENTRYPOINT === 'sdk-cli';

function permissionRequest(payload: Payload, context: HookContext): SessionChange | undefined {
  // A `-p` run refuses at once: nobody is asked.
  if (isHeadless(context)) return undefined;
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

function toolEnd(toolCalls: readonly Payload[]): SessionChange {
  const ids = toolCalls.map((call) => call.tool_use_id).filter((id) => typeof id === 'string');
  return { kind: 'tool-end', calls: ids.length > 0 ? ids : undefined };
}

export const claudeTable: HookTable = {
  fields: (payload, context) => ({
    session: payload.session_id,
    turn: payload.prompt_id,
    actor: payload.agent_id,
    folder: context.env.CLAUDE_PROJECT_DIR || payload.cwd,
    pid: Number(context.env.CLAUDE_PID),
    headless: isHeadless(context),
  }),
  events: {
    SessionStart: ({ source }) => (source === 'compact' ? undefined : { kind: 'start' }),
    SessionEnd: { kind: 'end' },
    UserPromptSubmit: { kind: 'prompt' },
    PreToolUse: (payload) => toolStart(payload.tool_name, payload.tool_use_id, payload.tool_input),
    PermissionRequest: permissionRequest,
    PostToolUse: (payload) => toolEnd([payload]),
    PostToolUseFailure: (payload) => toolEnd([payload]),
    PostToolBatch: (payload) => toolEnd(listIn(payload.tool_calls)),
    Notification: reminder,
    Stop: stop,
    StopFailure: { kind: 'failed' },
    SubagentStart: (payload) => (payload.agent_id ? { kind: 'subagent-start' } : undefined),
    SubagentStop: (payload) => (payload.agent_id ? { kind: 'subagent-stop' } : undefined),
    Interrupt: { kind: 'interrupted' },
    Elicitation: { kind: 'wait', need: 'question' },
    ElicitationResult: { kind: 'resume' },
  },
};

/** The user's hook stands down in a project that has a working one of its own. */
export function projectHookReports(payload: Payload, context: HookContext): boolean {
  const project = context.env.CLAUDE_PROJECT_DIR || payload.cwd;
  if (context.args.includes('--project-local') || typeof project !== 'string') return false;
  return hasWorkingHook(
    join(project, '.claude', 'settings.local.json'),
    context,
    '--project-local',
  );
}

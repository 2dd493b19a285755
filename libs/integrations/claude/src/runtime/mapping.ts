import { join } from 'node:path';
import {
  type HookContext,
  type HookTable,
  type Payload,
  commonEvents,
  listIn,
  needOf,
  toolsEnded,
} from '@open-pets/client/hook';
import { hasWorkingHook } from '@open-pets/client/installed-hook';
import type { SessionChange } from '@open-pets/protocol';
import { PLAN_TOOL, toolStart } from './tools.ts';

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
  const need = needOf(type);
  return need && { kind: 'wait', need, reminder: true };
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
    ...commonEvents,
    PreToolUse: (payload) => toolStart(payload.tool_name, payload.tool_use_id, payload.tool_input),
    PermissionRequest: permissionRequest,
    PostToolBatch: (payload) => toolsEnded(listIn(payload.tool_calls)),
    Notification: reminder,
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

// Many agents have taken over Claude Code's names for events and fields. A table starts from these,
// and states only where its agent differs.
import { classifyTool } from '@open-pets/agent-events';
import type { Need, SessionChange } from '@open-pets/protocol';
import type { HookTable } from './hook-table.ts';
import { type HookContext, type Payload, flagValue, listIn, objectIn } from './payload.ts';

/** Background work that wakes the conversation when it ends. A shell may be a server that never does. */
const AGENT_TASK = /agent|teammate|workflow/;

/** The agent's process, for hooks that were installed with `passesPid`. */
export function agentPid({ args }: HookContext): number {
  return Number(flagValue(args, '--agent-pid'));
}

export function commonFields(
  payload: Payload,
  context: HookContext,
): ReturnType<HookTable['fields']> {
  return {
    session: payload.session_id,
    actor: payload.agent_id,
    folder: payload.cwd,
    at: Date.parse(String(payload.timestamp)),
    pid: agentPid(context),
  };
}

export function callOf(payload: Payload): string | undefined {
  const id = payload.tool_call_id ?? payload.tool_use_id;
  return typeof id === 'string' ? id : undefined;
}

export function toolStarted(payload: Payload): SessionChange {
  const tool = payload.tool_name as string;
  const activity = classifyTool(tool, objectIn(payload.tool_input).command);
  return { kind: 'tool-start', call: callOf(payload), tool, activity };
}

export function toolsEnded(toolCalls: readonly Payload[]): SessionChange {
  const calls = toolCalls.flatMap((call) => callOf(call) ?? []);
  return { kind: 'tool-end', calls: calls.length > 0 ? calls : undefined };
}

export function needOf(notificationType: unknown): Need | undefined {
  if (notificationType === 'permission_prompt') return 'approval';
  return notificationType === 'elicitation_dialog' ? 'question' : undefined;
}

/** `idle_prompt` may follow any ending, so it tells only of a turn that ended without a word. */
export function notified(notificationType: unknown): SessionChange | undefined {
  if (notificationType === 'idle_prompt') return { kind: 'interrupted', unlessEnded: true };
  const need = needOf(notificationType);
  return need && { kind: 'wait', need };
}

/** The end of a turn that leaves these tasks running. */
export function stopped(backgroundTasks: unknown): SessionChange {
  const tasks = listIn(backgroundTasks);
  const agents = tasks.filter(({ type }) => AGENT_TASK.test(String(type)));
  const detail = tasks.length > agents.length ? 'background' : undefined;
  return { kind: 'done', background: agents.map(({ id }) => String(id)), detail };
}

export const commonEvents = {
  SessionStart: ({ source }) => (source === 'compact' ? undefined : { kind: 'start' }),
  SessionEnd: { kind: 'end' },
  UserPromptSubmit: { kind: 'prompt' },
  PreToolUse: toolStarted,
  PostToolUse: (payload) => toolsEnded([payload]),
  PostToolUseFailure: (payload) => toolsEnded([payload]),
  Notification: (payload) => notified(payload.notification_type),
  Stop: (payload) => stopped(payload.background_tasks),
  StopFailure: { kind: 'failed' },
  SubagentStart: (payload) => (payload.agent_id ? { kind: 'subagent-start' } : undefined),
  SubagentStop: (payload) => (payload.agent_id ? { kind: 'subagent-stop' } : undefined),
} satisfies HookTable['events'];

/** Those of the common events that an agent has. */
export function onlyCommon(...names: (keyof typeof commonEvents)[]): HookTable['events'] {
  return Object.fromEntries(names.map((name) => [name, commonEvents[name]]));
}

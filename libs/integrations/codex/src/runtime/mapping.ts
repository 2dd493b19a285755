import { classifyTool } from '@open-pets/agent-events';
import {
  type Hook,
  type HookTable,
  type Payload,
  mappingOf,
  objectIn,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { ownProcess } from './processes.ts';
import { QUESTION_TOOL } from './thread.ts';
import { answeredBy } from './unattended.ts';

function request(tool: string, sessionFile: unknown): SessionChange | undefined {
  switch (answeredBy(sessionFile)) {
    case 'exec':
      // The call is refused, and no other event tells of its end.
      return { kind: 'tool-end' };
    case 'reviewer':
      return undefined;
    default:
      return { kind: 'wait', need: 'approval', tool };
  }
}

function toolStart(payload: Payload): SessionChange {
  const tool = String(payload.tool_name);
  const call = String(payload.tool_use_id);
  if (tool === QUESTION_TOOL) return { kind: 'wait', need: 'question', call };
  const activity = classifyTool(tool, objectIn(payload.tool_input).command);
  return { kind: 'tool-start', call, tool, activity };
}

export const codexTable: HookTable = {
  fields(payload, context) {
    const { session_id: session, turn_id: turn, agent_id: actor, cwd: folder } = payload;
    return { session, turn, actor, folder, pid: ownProcess(context) };
  },
  events: {
    SessionStart: { kind: 'start' },
    UserPromptSubmit: (payload) => ({ kind: payload.agent_id ? 'progress' : 'prompt' }),
    PreToolUse: toolStart,
    PermissionRequest: (payload) => request(String(payload.tool_name), payload.transcript_path),
    PostToolUse: (payload) => ({ kind: 'tool-end', calls: [String(payload.tool_use_id)] }),
    SubagentStart: { kind: 'subagent-start' },
    SubagentStop: { kind: 'subagent-stop' },
    Stop: { kind: 'done' },
    Interrupt: { kind: 'interrupted' },
    SessionEnd: { kind: 'end' },
  },
};

/** The daemon runs the hooks of every Codex terminal, with the first one's environment. */
export const codexHook: Hook = { agent: 'codex', sharedProcess: true, map: mappingOf(codexTable) };

import { classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, objectIn } from '@open-pets/client/hook';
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

function changeOf(payload: Payload): SessionChange | undefined {
  const tool = String(payload.tool_name);
  const call = String(payload.tool_use_id);
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { kind: 'start' };
    case 'UserPromptSubmit':
      return { kind: payload.agent_id ? 'progress' : 'prompt' };
    case 'PreToolUse': {
      if (tool === QUESTION_TOOL) return { kind: 'wait', need: 'question', call };
      const activity = classifyTool(tool, objectIn(payload.tool_input).command);
      return { kind: 'tool-start', call, tool, activity };
    }
    case 'PermissionRequest':
      return request(tool, payload.transcript_path);
    case 'PostToolUse':
      return { kind: 'tool-end', calls: [call] };
    case 'SubagentStart':
      return { kind: 'subagent-start' };
    case 'SubagentStop':
      return { kind: 'subagent-stop' };
    case 'Stop':
      return { kind: 'done' };
    case 'Interrupt':
      return { kind: 'interrupted' };
    case 'SessionEnd':
      return { kind: 'end' };
    default:
      return undefined;
  }
}

/** The daemon runs the hooks of every Codex terminal, with the first one's environment. */
export const codexHook: Hook = {
  agent: 'codex',
  sharedProcess: true,
  map(payload, context) {
    const change = changeOf(payload);
    const { session_id: session, turn_id: turn, agent_id: actor, cwd: folder } = payload;
    return change && { ...change, session, turn, actor, folder, pid: ownProcess(context) };
  },
};

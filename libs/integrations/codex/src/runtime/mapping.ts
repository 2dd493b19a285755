import { classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, objectIn } from '@open-pets/client/hook';
import { HOOK_RACE_MS, type SessionChange } from '@open-pets/protocol';
import { isUnattended } from './unattended.ts';

const QUESTION_TOOL = 'request_user_input';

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
      return isUnattended(payload.transcript_path)
        ? { kind: 'tool-end' }
        : { kind: 'wait', need: 'approval', tool };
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

/**
 * One background server runs the hooks of every Codex terminal, with the first one's environment.
 * So a session is known by its id alone, and has neither a process nor a terminal.
 */
export const codexHook: Hook = {
  agent: 'codex',
  sharedProcess: true,
  map(payload) {
    const change = changeOf(payload);
    const actor = payload.agent_id;
    // A subagent's turn is its own, and says nothing about the order of its parent's.
    const turn = actor ? undefined : payload.turn_id;
    // A refusal names no call, so it ends those that began before it. Its own call's hook can start
    // after this one, so it is dated past the end of that race.
    const isRefusal = change?.kind === 'tool-end' && !change.calls;
    const at = isRefusal ? Date.now() + HOOK_RACE_MS : undefined;
    const origin = { session: payload.session_id, turn, actor, folder: payload.cwd };
    return change && { ...change, ...origin, at };
  },
};

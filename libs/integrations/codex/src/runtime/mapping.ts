import { classifyTool } from '@open-pets/agent-events';
import {
  type Hook,
  type HookContext,
  type HookTable,
  type Payload,
  mappingOf,
  objectIn,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { ownProcess, runsInTerminal } from './processes.ts';
import { QUESTION_TOOL } from './thread.ts';
import { answeredBy } from './unattended.ts';

function request(payload: Payload, context: HookContext): SessionChange | undefined {
  const answerer = answeredBy(payload.transcript_path);
  if (answerer === 'reviewer') return undefined;
  // The call is refused, and no other event tells of its end.
  if (answerer === 'exec' && !runsInTerminal(context)) return { kind: 'tool-end' };
  return { kind: 'wait', need: 'approval', tool: String(payload.tool_name) };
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
    return { session, turn, actor, folder, silentAnswer: true, ...ownProcess(context) };
  },
  events: {
    SessionStart: { kind: 'start' },
    UserPromptSubmit: (payload) => ({ kind: payload.agent_id ? 'progress' : 'prompt' }),
    PreToolUse: toolStart,
    PermissionRequest: request,
    PostToolUse: (payload) => ({ kind: 'tool-end', calls: [String(payload.tool_use_id)] }),
    SubagentStart: { kind: 'subagent-start' },
    SubagentStop: { kind: 'subagent-stop' },
    Stop: { kind: 'done' },
    Interrupt: { kind: 'interrupted' },
    SessionEnd: { kind: 'end' },
  },
};

/** The daemon runs every terminal's hooks with the first one's environment: see `ownProcess`. */
export const codexHook: Hook = { agent: 'codex', sharedProcess: true, map: mappingOf(codexTable) };

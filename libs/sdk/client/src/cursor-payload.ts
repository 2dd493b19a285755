// Cursor runs its own hooks and Claude Code's, with the same payload, so both runtimes need this.
import { classifyTool, isOwnTool } from '@open-pets/agent-events';
import type { SessionChange } from '@open-pets/protocol';
import { type Payload, type Report, objectIn } from './hook-runner.ts';

const STOPS = new Map<unknown, SessionChange>([
  ['completed', { kind: 'done' }],
  ['aborted', { kind: 'interrupted' }],
  ['error', { kind: 'failed' }],
]);

/** An observer hears of a tool only once it has run, so tools are progress and are never open. */
function changeOf(payload: Payload): SessionChange | undefined {
  const { tool_name: tool } = payload;
  switch (payload.hook_event_name) {
    case 'sessionStart':
      return { kind: 'start' };
    case 'beforeSubmitPrompt':
      return { kind: 'prompt' };
    case 'afterAgentThought':
    case 'afterAgentResponse':
      return { kind: 'progress', activity: 'thinking' };
    case 'afterFileEdit':
      return { kind: 'progress', activity: 'editing' };
    case 'afterShellExecution':
      return { kind: 'progress', activity: classifyTool('shell', payload.command) };
    case 'afterMCPExecution':
    case 'preToolUse':
    case 'postToolUse':
    case 'postToolUseFailure':
      if (payload.is_interrupt === true) return { kind: 'interrupted' };
      if (typeof tool === 'string' && isOwnTool(tool)) return undefined;
      return {
        kind: 'progress',
        activity: classifyTool(tool, objectIn(payload.tool_input).command),
      };
    case 'stop':
      return STOPS.get(payload.status);
    case 'sessionEnd':
      return { kind: 'end' };
    default:
      return undefined;
  }
}

export function cursorReport(payload: Payload): Report | undefined {
  const change = changeOf(payload);
  if (!change) return undefined;
  const inTurn = change.kind !== 'start' && change.kind !== 'end';
  return {
    ...change,
    agent: 'cursor',
    session: payload.conversation_id ?? payload.session_id,
    turn: inTurn ? payload.generation_id : undefined,
    folder: objectIn(payload.workspace_roots)[0],
  };
}

export function isCursorPayload(payload: Payload): boolean {
  return payload.cursor_version !== undefined;
}

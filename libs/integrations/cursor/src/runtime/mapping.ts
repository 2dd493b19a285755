import { join } from 'node:path';
import { classifyTool, isOwnTool } from '@open-pets/agent-events';
import { type Borrower, type HookTable, type Payload, objectIn } from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';

const STOPS = new Map<unknown, SessionChange>([
  ['completed', { kind: 'done' }],
  ['aborted', { kind: 'interrupted' }],
  ['error', { kind: 'failed' }],
]);

/** An observer hears of a tool only once it has run, so tools are progress and are never open. */
function toolUse({
  tool_name: tool,
  tool_input: input,
  is_interrupt,
}: Payload): SessionChange | undefined {
  if (is_interrupt === true) return { kind: 'interrupted' };
  if (typeof tool === 'string' && isOwnTool(tool)) return undefined;
  return { kind: 'progress', activity: classifyTool(tool, objectIn(input).command) };
}

/** Observers only. Cursor takes what a permission hook prints as a decision, so we register none. */
export const cursorTable: HookTable = {
  fields: (payload) => ({
    session: payload.conversation_id ?? payload.session_id,
    turn: /^session/.test(String(payload.hook_event_name)) ? undefined : payload.generation_id,
    folder: objectIn(payload.workspace_roots)[0],
  }),
  events: {
    sessionStart: { kind: 'start' },
    beforeSubmitPrompt: { kind: 'prompt' },
    afterAgentThought: { kind: 'progress', activity: 'thinking' },
    afterFileEdit: { kind: 'progress', activity: 'editing' },
    afterShellExecution: ({ command }) => ({
      kind: 'progress',
      activity: classifyTool('shell', command),
    }),
    postToolUse: toolUse,
    postToolUseFailure: toolUse,
    stop: ({ status }) => STOPS.get(status),
    sessionEnd: { kind: 'end' },
  },
};

/** Cursor runs Claude Code's hooks too, with its own payloads. */
export const cursorAsBorrower: Borrower = {
  agent: 'cursor',
  isCaller: (payload) => payload.cursor_version !== undefined,
  preferredFile: ({ env }) => join(thisMachine(env).home, '.cursor', 'hooks.json'),
  table: () => ({ ...cursorTable, events: { ...cursorTable.events, preToolUse: toolUse } }),
};

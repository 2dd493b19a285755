import { join } from 'node:path';
import { classifyTool } from '@open-pets/agent-events';
import { type Borrower, type HookTable, type Payload, objectIn } from '@open-pets/client/hook';
import { thisMachine } from '@open-pets/protocol/paths';

// Its documentation spells some fields in both ways.
const eventOf = (payload: Payload): string =>
  String(payload.hook_event_name ?? payload.hookEventName);

/** No event tells of an approval, a failure or the end of a session. */
const table: HookTable = {
  eventOf,
  fields: (payload) => ({
    session: payload.session_id ?? payload.sessionId,
    folder: payload.cwd,
    at: new Date(payload.timestamp as string).getTime(),
  }),
  events: {
    SessionStart: { kind: 'start' },
    UserPromptSubmit: { kind: 'prompt' },
    // A tool that is refused has no end, so tools are progress and are never open.
    PreToolUse: ({ tool_name: tool, tool_input: input }) => ({
      kind: 'progress',
      activity:
        tool === 'run_in_terminal'
          ? classifyTool('shell', objectIn(input).command)
          : classifyTool(tool, undefined),
    }),
    PostToolUse: { kind: 'progress', activity: 'thinking' },
    Stop: { kind: 'done' },
  },
};

/** VS Code runs Copilot CLI's hooks, and with `chat.useClaudeHooks` also Claude Code's. */
export const vsCodeAsBorrower: Borrower = {
  agent: 'vscode',
  // Claude Code stamps no payload with a time, and Copilot CLI stamps its own with a number.
  isCaller: (payload, { env }) =>
    typeof payload.timestamp === 'string' &&
    !env.CLAUDE_PID &&
    Object.hasOwn(table.events, eventOf(payload)),
  preferredFile: ({ env }) => join(thisMachine(env).home, '.copilot', 'hooks', 'openpets.json'),
  table: () => table,
};

import { classifyTool } from '@open-pets/agent-events';
import { type HookTable, objectIn } from '@open-pets/client/hook';

export const table: HookTable = {
  fields: (payload) => ({ session: payload.session_id, folder: payload.cwd }),
  events: {
    UserPromptSubmit: { kind: 'prompt' },
    PreToolUse: (payload) => ({
      kind: 'tool-start',
      activity: classifyTool(payload.tool_name, objectIn(payload.tool_input).command),
    }),
    PostToolUse: { kind: 'tool-end' },
    Stop: { kind: 'done' },
    SessionEnd: { kind: 'end' },
  },
};

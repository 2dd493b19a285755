import { join } from 'node:path';
import { callId, classifyTool } from '@open-pets/agent-events';
import {
  type Borrower,
  type Hook,
  type HookContext,
  type HookTable,
  type Payload,
  agentPid,
  flagValue,
  hasPromptFlag,
  mappingOf,
  objectIn,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';

export const HOOKS_FILE = 'hooks/openpets.json';

export function copilotHome({ env }: HookContext): string {
  return env.COPILOT_HOME || join(thisMachine(env).home, '.copilot');
}

const callOf = ({ toolName, toolArgs }: Payload): string =>
  callId(String(toolName), objectIn(toolArgs));
const toolEnd = (payload: Payload): SessionChange => ({
  kind: 'tool-end',
  calls: [callOf(payload)],
});

function notified(
  { notification_type: type }: Payload,
  context: HookContext,
): SessionChange | undefined {
  if (type === 'elicitation_dialog') return { kind: 'wait', need: 'question' };
  if (type !== 'permission_prompt') return undefined;
  // `copilot -p` announces a permission prompt, and then refuses it by itself.
  return hasPromptFlag(agentPid(context)) ? undefined : { kind: 'wait', need: 'approval' };
}

/** Copilot calls every error recoverable. It retries all but those that the request itself is to blame for. */
function failedAttempt({ error, errorContext, parentAgentId }: Payload): SessionChange | undefined {
  if (errorContext !== 'model_call' || parentAgentId) return undefined;
  const isFinal = /\b4(?!08|29)\d\d\b/.test(String(objectIn(error).message));
  return isFinal ? { kind: 'failed', provisional: true } : { kind: 'progress', detail: 'retrying' };
}

/** `permissionRequest` is left out: it also fires for calls that need no approval. */
export const copilotTable: HookTable = {
  // Most of Copilot's payloads do not name their event, so each hook's command line does.
  eventOf: (_payload, { args }) => flagValue(args, '--event'),
  fields: (payload, context) => ({
    session: payload.parentAgentId ?? payload.sessionId,
    actor: payload.parentAgentId ? payload.agentId : undefined,
    folder: payload.cwd,
    at: Number(payload.timestamp) || Date.now(),
    pid: agentPid(context),
    headless: () => hasPromptFlag(agentPid(context)),
    silentRefusal: true,
  }),
  events: {
    sessionStart: { kind: 'start' },
    userPromptSubmitted: ({ parentAgentId }) => ({ kind: parentAgentId ? 'progress' : 'prompt' }),
    preToolUse: (payload) => ({
      kind: 'tool-start',
      call: callOf(payload),
      tool: String(payload.toolName),
      // A refused call has no end. But the calls of one reply share a time, which shows when they are over.
      batch: String(payload.timestamp),
      activity: classifyTool(payload.toolName, objectIn(payload.toolArgs).command),
    }),
    notification: notified,
    postToolUse: toolEnd,
    postToolUseFailure: toolEnd,
    subagentStart: { kind: 'subagent-start' },
    subagentStop: { kind: 'subagent-stop' },
    errorOccurred: failedAttempt,
    agentStop: ({ parentAgentId }) => (parentAgentId ? undefined : { kind: 'done' }),
    sessionEnd: { kind: 'end' },
  },
};

export const copilotHook: Hook = { agent: 'copilot', map: mappingOf(copilotTable) };

/** Copilot runs Claude Code's hooks too, with payloads much like Claude Code's. */
export const copilotAsBorrower: Borrower = {
  agent: 'copilot',
  // A Claude Code that Copilot started inherits Copilot's variable, but stamps no payload with a time.
  isCaller: ({ timestamp }, { env }) =>
    Boolean(env.COPILOT_CLI) && (timestamp !== undefined || !env.CLAUDE_PID),
  preferredFile: (context) => join(copilotHome(context), HOOKS_FILE),
  table: ({ events }) => ({
    fields: (payload, { env }) => ({
      session: payload.session_id ?? payload.sessionId,
      folder: env.CLAUDE_PROJECT_DIR || payload.cwd,
      at: new Date(payload.timestamp as string).getTime(),
      silentRefusal: true,
    }),
    events: { ...events, PermissionRequest: () => undefined, Notification: notified },
  }),
};

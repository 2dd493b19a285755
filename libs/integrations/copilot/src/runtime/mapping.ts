import { callId, classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, flagValue, objectIn } from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { isUnattended } from './unattended.ts';

function notified(type: unknown, pid: number): SessionChange | undefined {
  if (type === 'elicitation_dialog') return { kind: 'wait', need: 'question' };
  if (type !== 'permission_prompt') return undefined;
  return isUnattended(pid) ? undefined : { kind: 'wait', need: 'approval' };
}

/** Copilot calls every error recoverable. It retries all but those that the request itself is to blame for. */
function failedAttempt({ error }: Payload): SessionChange {
  const isFinal = /\b4(?!08|29)\d\d\b/.test(String(objectIn(error).message));
  return isFinal ? { kind: 'failed', provisional: true } : { kind: 'progress', detail: 'retrying' };
}

function changeOf(event: unknown, payload: Payload, pid: number): SessionChange | undefined {
  const tool = String(payload.toolName);
  const input = objectIn(payload.toolArgs);
  const call = callId(tool, input);
  const inSubagent = Boolean(payload.parentAgentId);
  switch (event) {
    case 'sessionStart':
      return { kind: 'start' };
    case 'userPromptSubmitted':
      return { kind: inSubagent ? 'progress' : 'prompt' };
    case 'preToolUse':
      // A refused call has no end. But the calls of one reply share a time, which shows when they are over.
      return {
        kind: 'tool-start',
        call,
        tool,
        batch: String(payload.timestamp),
        activity: classifyTool(tool, input.command),
      };
    case 'notification':
      return notified(payload.notification_type, pid);
    case 'postToolUse':
    case 'postToolUseFailure':
      return { kind: 'tool-end', calls: [call] };
    case 'subagentStart':
      return { kind: 'subagent-start' };
    case 'subagentStop':
      return { kind: 'subagent-stop' };
    case 'errorOccurred':
      return payload.errorContext === 'model_call' && !inSubagent
        ? failedAttempt(payload)
        : undefined;
    case 'agentStop':
      return inSubagent ? undefined : { kind: 'done' };
    case 'sessionEnd':
      return { kind: 'end' };
    default:
      return undefined;
  }
}

/** Most of Copilot's payloads do not name their event, so each hook's command line does. */
export const copilotHook: Hook = {
  agent: 'copilot',
  map(payload, { args }) {
    const pid = Number(flagValue(args, '--agent-pid'));
    const change = changeOf(flagValue(args, '--event'), payload, pid);
    if (!change) return undefined;
    const parent = payload.parentAgentId;
    return {
      ...change,
      session: parent ?? payload.sessionId,
      actor: parent ? payload.agentId : undefined,
      folder: payload.cwd,
      at: Number(payload.timestamp) || Date.now(),
      pid,
      silentRefusal: true,
    };
  },
};

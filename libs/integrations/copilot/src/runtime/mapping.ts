import { callId, classifyTool } from '@open-pets/agent-events';
import { type Hook, type Payload, flagValue, objectIn } from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { isUnattended } from './unattended.ts';

function notified(type: unknown, pid: number): SessionChange | undefined {
  if (type === 'elicitation_dialog') return { kind: 'wait', need: 'question' };
  if (type !== 'permission_prompt') return undefined;
  return isUnattended(pid) ? undefined : { kind: 'wait', need: 'approval' };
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
      return { kind: 'tool-start', call, tool, activity: classifyTool(tool, input.command) };
    case 'notification':
      return notified(payload.notification_type, pid);
    case 'postToolUse':
    case 'postToolUseFailure':
      return { kind: 'tool-end', calls: [call] };
    case 'subagentStart':
      return { kind: 'subagent-start' };
    case 'subagentStop':
      return { kind: 'subagent-stop' };
    case 'errorOccurred': {
      // Copilot calls a final error recoverable too. Only a later event shows that it was.
      const endsTurn = payload.errorContext === 'model_call' && !inSubagent;
      return endsTurn ? { kind: 'failed', provisional: true } : undefined;
    }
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
    const origin = {
      session: parent ?? payload.sessionId,
      actor: parent ? payload.agentId : undefined,
      folder: payload.cwd,
      at: Number(payload.timestamp) || Date.now(),
      pid,
      silentRefusal: true,
    };
    const report = { ...change, ...origin };
    // A refused call has no end. But the calls of one reply share a time, so all earlier are over.
    const endOfEarlier = { ...origin, kind: 'tool-end', at: origin.at - 1 } as const;
    return change.kind === 'tool-start' ? [endOfEarlier, report] : report;
  },
};

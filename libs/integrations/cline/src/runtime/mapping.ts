import type { SessionChange } from '@open-pets/client';
import { type Payload, objectIn, toolEnd, toolStart } from '@open-pets/client/in-process';

/** A call runs a list of commands, each a line or a program with its arguments. */
function commandsIn(input: unknown): string {
  const lines = [objectIn(input).commands ?? input].flat().map((item) => {
    const { command = item, args } = objectIn(item);
    return [command, args]
      .flat()
      .filter((word) => typeof word === 'string')
      .join(' ');
  });
  return lines.join('\n');
}

function startOf({ toolName, toolCallId, input }: Payload): SessionChange | undefined {
  if (toolName === 'run_commands') return toolStart('shell', toolCallId, commandsIn(input));
  if (toolName !== 'ask_question') return toolStart(toolName, toolCallId, undefined);
  return { kind: 'wait', need: 'question', call: toolCallId as string };
}

function endingOf({ status }: Payload): SessionChange {
  if (status === 'aborted') return { kind: 'interrupted' };
  return { kind: status === 'failed' ? 'failed' : 'done' };
}

/** What one of Cline's runtime events means. None of them tells of a request for approval. */
export function changeOf({ type, toolCall, result }: Payload): SessionChange | undefined {
  switch (type) {
    case 'run-started':
      return { kind: 'prompt' };
    case 'turn-started':
      return { kind: 'progress' };
    case 'tool-started':
      return startOf(objectIn(toolCall));
    case 'tool-finished':
      return toolEnd(objectIn(toolCall).toolCallId);
    case 'run-finished':
      return endingOf(objectIn(result));
    case 'run-failed':
      return { kind: 'failed' };
    default:
      return undefined;
  }
}

/** The subagent that an event is about, if any. */
export function actorOf({ snapshot }: Payload): unknown {
  const { agentId, parentAgentId } = objectIn(snapshot);
  return parentAgentId ? agentId : undefined;
}

import { classifyTool } from '@open-pets/agent-events';
import { objectIn } from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';

export const PLAN_TOOL = 'ExitPlanMode';

export function toolStart(name: unknown, call: unknown, input: unknown): SessionChange {
  const activity = classifyTool(name, objectIn(input).command);
  return {
    kind: 'tool-start',
    call: call as string,
    tool: name as string,
    activity,
    // Reading and plain shell commands are most of a turn, and too brief to be worth a new look.
    reaction: activity === 'working' ? 'thinking' : undefined,
  };
}

import type { classifyTool } from '@open-pets/agent-events';
import type { Hook, HookContext, Payload } from '@open-pets/client/hook';

/** What a mapping file exports: from one hook payload to what it means for its session. */
export type Mapping = (
  payload: Payload,
  kit: HookContext & { classifyTool: typeof classifyTool },
) => ReturnType<Hook['map']>;

export function mappingFile(agent: string): string {
  return `${agent}.mapping.cjs`;
}

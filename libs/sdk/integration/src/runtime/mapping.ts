import type { classifyTool } from '@open-pets/agent-events';
import type { Hook, HookContext, HookTable, Payload } from '@open-pets/client/hook';

type Kit = HookContext & { classifyTool: typeof classifyTool };

/** What a mapping file may export: from one hook payload to what it means for its session. */
export type Mapping = (payload: Payload, kit: Kit) => ReturnType<Hook['map']>;

/** What it may export instead: a table, as the built-in agents have. */
export type MappingTable = HookTable<Kit>;

export function mappingFile(agent: string): string {
  return `${agent}.mapping.cjs`;
}

// The list is generated from each integration's `mcpClient`, since the registry is too heavy to load here.
import NAMES from './client-names.json' with { type: 'json' };

/** The agent that gives this name in `initialize`. An unknown name is free text, so it is never sent. */
export function agentOfClient(name = ''): string {
  return (
    Object.entries(NAMES).find(([, pattern]) => new RegExp(pattern, 'i').test(name))?.[0] ?? 'mcp'
  );
}

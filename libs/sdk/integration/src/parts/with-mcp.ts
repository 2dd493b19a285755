import type { Context, Flag } from '../integration.ts';
import { type Part, optional } from '../part.ts';

/** For agents that ask the user before each call of an MCP tool, and so get our server on request. */
export const WITH_MCP_FLAG: Flag = {
  name: 'with-mcp',
  description: 'also add the MCP server, so that the agent can speak; it asks before each call',
};

export function withMcp({ flags }: Context, server: Part): Part {
  return optional(!!flags[WITH_MCP_FLAG.name], server);
}

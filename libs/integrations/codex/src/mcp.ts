import { type Part, type PartContext, mcpEntry } from '@open-pets/integration-sdk';
import { configFile } from './config.ts';

export function mcpServer(context: PartContext): Part {
  return mcpEntry({ file: configFile(context), at: ['mcp_servers'] });
}

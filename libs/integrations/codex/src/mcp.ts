import {
  MCP_NAME,
  type McpServer,
  type Part,
  type PartContext,
  mcpByCommand,
  serverWords,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { configPath, readConfig } from './config.ts';

/** Also serves to put back an entry that `--force` displaced, which may be a remote server. */
function addArguments(server: McpServer): string[] {
  const add = ['mcp', 'add', MCP_NAME];
  const { url, bearer_token_env_var: variable } = server;
  if (typeof url === 'string') {
    const bearer = typeof variable === 'string' ? ['--bearer-token-env-var', variable] : [];
    return [...add, '--url', url, ...bearer];
  }
  const variables = Object.entries(server.env ?? {}).map(([name, value]) => `${name}=${value}`);
  return [...add, ...variables.flatMap((pair) => ['--env', pair]), '--', ...serverWords(server)];
}

export function mcpServer(context: PartContext): Part {
  return mcpByCommand({
    place: configPath(context),
    read: Effect.map(readConfig(context), (config) => config.mcp_servers?.[MCP_NAME]),
    program: 'codex',
    add: addArguments,
    remove: ['mcp', 'remove', MCP_NAME],
    writes: ['command', 'args', 'env', 'url', 'bearer_token_env_var'],
    logsIn: true,
  });
}

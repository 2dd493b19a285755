import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { DIST, type Sandbox } from '@open-pets/testing';
import { onTestFinished } from 'vitest';

export const SERVER = join(DIST, 'runtime', 'mcp.cjs');

interface Launch {
  command?: string;
  args?: string[];
  env?: Record<string, string>;
  clientName?: string;
}

/** The SDK's own client, connected to the built server. */
export async function connectMcp(sandbox: Sandbox, launch: Launch = {}): Promise<Client> {
  const { command = process.execPath, args = [SERVER], clientName = 'a test' } = launch;
  const env = { ...sandbox.env, ...launch.env } as Record<string, string>;
  const client = new Client({ name: clientName, version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, env, cwd: sandbox.project }));
  return client;
}

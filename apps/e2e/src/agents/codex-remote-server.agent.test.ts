import { describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { openpets } from './scenarios.ts';

describeAgent('codex', () => {
  it('reads the server that we write, and then the remote one that it replaced', async () => {
    const agent = await useAgent('codex');
    const config = () => agent.sandbox.read('.codex/config.toml');
    const url = 'http://127.0.0.1:1/mcp';
    const theirs = `[mcp_servers.openpets]\nurl = "${url}"\nbearer_token_env_var = "PETS_TOKEN"\n`;
    const original = `\uFEFF${config()}\n${theirs}`.replaceAll('\n', '\r\n');
    agent.sandbox.write('.codex/config.toml', original);
    const server = async () => {
      const { stdout } = await agent.run(['mcp', 'get', 'openpets', '--json']);
      return JSON.parse(stdout).transport;
    };

    const flags = ['--agent', 'codex', '--yes'];
    await openpets(agent, 'configure', ...flags, '--with-mcp', '--force');
    expect(await server()).toMatchObject({
      type: 'stdio',
      args: expect.arrayContaining(['codex']),
    });

    await openpets(agent, 'remove', ...flags);
    expect(config()).toBe(original);
    expect(await server()).toMatchObject({ url });
  });
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { describeAgent, useAgent } from '@open-pets/agents';
import { expect, it, onTestFinished } from 'vitest';
import { openpets } from './scenarios.ts';

/** A server that asks for an OAuth login, which Codex starts as soon as it has added the server. */
async function serverWithLogin() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const metadata = {
      issuer: `${origin}/mcp`,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      registration_endpoint: `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
    };
    const isKnown = url.includes('oauth-authorization-server');
    const refusal = url === '/mcp' ? 401 : 404;
    response.writeHead(isKnown ? 200 : refusal, { 'content-type': 'application/json' });
    response.end(JSON.stringify(isKnown ? metadata : {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { url: `${origin}/mcp`, asked };
}

describeAgent('codex', () => {
  it.each([
    ['a login that fails', '', true],
    ['a bearer token', 'bearer_token_env_var = "PETS_TOKEN"\n', false],
  ])('gives back a remote server with %s that --force replaced', async (_, more, logsIn) => {
    const agent = await useAgent('codex');
    const { url, asked } = await serverWithLogin();
    const config = () => agent.sandbox.read('.codex/config.toml');
    const original = `${config()}\n[mcp_servers.openpets]\nurl = "${url}"\n${more}`;
    agent.sandbox.write('.codex/config.toml', original);

    const flags = ['--agent', 'codex', '--yes'];
    const report = await openpets(agent, 'configure', ...flags, '--with-mcp', '--force', '--json');
    expect(config()).not.toContain(url);
    const [{ backups }] = JSON.parse(report).results;
    expect(backups.map((path) => agent.sandbox.read(path))).toEqual([original]);

    await openpets(agent, 'remove', ...flags);
    expect(config()).toBe(original);
    expect(asked.includes('/register')).toBe(logsIn);
  });
});

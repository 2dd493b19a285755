import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { tapSocket } from '../privacy/marker.ts';
import { SERVER } from './client.ts';

const lines = (...messages) =>
  messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');

const initialize = {
  id: 1,
  method: 'initialize',
  params: {
    protocolVersion: '2025-03-26',
    capabilities: {},
    clientInfo: { name: 'Zed', version: '1' },
  },
};
const status = { id: 2, method: 'tools/call', params: { name: 'openpets_status' } };

it('gets past an early discovery, a null `params` and noise, and answers before it exits', async () => {
  const sandbox = useSandbox();
  await sandbox.startHost();
  const input = [
    lines({ id: 0, method: 'server/discover' }, initialize),
    'not JSON\r\n',
    lines({ method: 'notifications/initialized', params: null }, status),
  ].join('');
  const { code, stdout, stderr } = await sandbox.run(process.execPath, [SERVER], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 0, error: { code: -32_601 } },
    { id: 1, result: { protocolVersion: '2025-03-26' } },
    { id: 2, result: { structuredContent: { appRunning: true } } },
  ]);
});

it.each(['end of input', 'SIGINT', 'SIGTERM', 'SIGHUP'])(
  'releases its lease once and exits 0 on %s',
  async (cause) => {
    const sandbox = useSandbox();
    const tap = await tapSocket(sandbox, await sandbox.startHost());
    const server = sandbox.spawn(process.execPath, [SERVER, '--agent', 'zed'], { env: tap.env });
    server.process.stdin.write(lines(initialize, status));
    await expect.poll(() => server.output.stdout).toContain('leaseId');

    if (cause === 'end of input') server.process.stdin.end();
    else server.process.kill(cause);
    expect((await server.finished).code).toBe(0);
    const methods = tap.requests.map((line) => JSON.parse(line).method);
    expect(methods.filter((method) => /acquire|release/.test(method))).toEqual([
      'lease.acquire',
      'lease.release',
    ]);
  },
);

it('exits when its agent is killed, although its input stays open', async () => {
  const sandbox = useSandbox();
  const script = `
    const { spawn } = require('node:child_process');
    const server = spawn(process.execPath, [${JSON.stringify(SERVER)}], { stdio: ['pipe', 1, 2] });
    const heir = spawn('sleep', ['60'], { stdio: ['ignore', server.stdin, 'ignore'] });
    server.stdin.write(${JSON.stringify(lines(initialize))});
    console.error(String(heir.pid));`;
  const agent = sandbox.spawn(process.execPath, ['-e', script]);
  await expect.poll(() => agent.output.stdout).toContain('open-pets');
  const heir = Number(agent.output.stderr);
  onTestFinished(() => void process.kill(heir));

  agent.process.kill('SIGKILL');
  // The server holds the agent's output pipes, so they close only once it has gone.
  await expect(agent.finished).resolves.toMatchObject({ signal: 'SIGKILL' });
  expect(process.kill(heir, 0)).toBe(true);
});

it('starts in a folder that has been deleted', async () => {
  const script = 'mkdir gone && cd gone && rmdir ../gone && exec "$@"';
  const args = ['-c', script, 'sh', process.execPath, SERVER];
  const result = await useSandbox().run('/bin/sh', args, { input: lines(initialize) });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('open-pets') });
});

it('exits although the host is frozen', async () => {
  const sandbox = useSandbox();
  (await sandbox.startHost()).child.process.kill('SIGSTOP');
  const input = lines(initialize);
  expect(await sandbox.run(process.execPath, [SERVER], { input })).toMatchObject({ code: 0 });
});

it.each([
  [['--help'], 0, /Example:/],
  [['--version'], 0, /^\d+\.\d+\.\d+\n$/],
  [['--pet'], 2, /--help/],
  [['--pet', '../x'], 2, /openpets pets/],
  [['--agent', 'My Agent'], 2, /lower-case/],
  [['--transport', 'http'], 2, /Unknown option/],
])('answers %j with exit code %i', async (args, exitCode, words) => {
  const { code, stdout, stderr } = await useSandbox().openpets(['mcp', ...args]);
  expect(code).toBe(exitCode);
  expect(exitCode === 0 ? stdout : stderr).toMatch(words);
});

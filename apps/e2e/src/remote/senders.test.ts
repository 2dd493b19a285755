import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { record } from '@open-pets/agents';
import { DIST, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SERVER, connectMcp } from '../mcp/client.ts';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');
const SILENT = { code: 0, signal: null, stdout: '', stderr: '' };

/** A host in one home, and a paired machine in another. */
async function setUp() {
  const host = await useSandbox().startHost();
  const peer = await pairWith(host);
  const away = useSandbox();
  Object.assign(away.env, peer.env);
  mkdirSync(away.path('.openpets'));
  return { host, peer, away, shown: await record(host) };
}

/** As with `ssh -R`, it accepts a connection whether or not that leads anywhere. */
async function useTunnel(port) {
  const server = createServer((socket) => {
    if (tunnel.leadsOn) pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined);
    else socket.destroy();
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const tunnel = { leadsOn: true, endpoint: `tcp://127.0.0.1:${server.address().port}` };
  return tunnel;
}

function hook(sandbox, name, fields = {}) {
  const payload = { hook_event_name: name, session_id: 'one', prompt_id: 'turn', ...fields };
  return sandbox.run(process.execPath, [HOOK], { input: JSON.stringify(payload) });
}

it('serves status, react and say, and prints no credential', async () => {
  const { host, peer, away, shown } = await setUp();
  const runs = [
    await away.openpets(['status']),
    await away.openpets(['react', 'testing', '--json']),
    await away.openpets(['say', 'All green', '--reaction', 'success']),
  ];
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  await shown.reaches('done');
  await expect.poll(() => shown.bubbles).toEqual(['All green']);

  await host.call('remote.revoke', { clientId: peer.pairing.clientId });
  runs.push(await away.openpets(['react', 'idle']));
  expect(runs.at(-1)).toMatchObject({ code: 1, stderr: expect.stringContaining('Pair again') });
  expect(JSON.stringify(runs)).not.toContain(peer.pairing.token);
});

it('serves the MCP tools with no lease, and refuses --pet', async () => {
  const { host, away } = await setUp();
  const mcp = await connectMcp(away);
  const { structuredContent } = await mcp.callTool({ name: 'openpets_status' });
  expect(structuredContent).toMatchObject({ ok: true, actualTargetPetId: 'builtin' });
  await mcp.callTool({ name: 'openpets_react', arguments: { reaction: 'editing' } });
  expect(await host.sessions()).toMatchObject([{ agent: 'remote', activity: 'editing' }]);

  expect(await away.run(process.execPath, [SERVER, '--pet', 'otus'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('default pet only'),
  });
});

it('shows a wait, its answer and the end from hooks, after the allowance is spent', async () => {
  const { peer, away, shown } = await setUp();
  const call = { tool_name: 'Bash', tool_input: { command: 'npm test' }, tool_use_id: 'call' };
  expect(await hook(away, 'UserPromptSubmit')).toEqual(SILENT);
  await shown.reaches('busy:thinking');
  for (let count = 0; count < 30; count++) await peer.send('status');

  await Promise.all([hook(away, 'PermissionRequest', call), hook(away, 'PreToolUse', call)]);
  await shown.reaches('waiting:approval');
  await hook(away, 'PostToolUse', call);
  await shown.reaches('busy:thinking');
  await hook(away, 'Stop');
  await shown.reaches('done');
});

it('gives each session a row and its alerts', async () => {
  const { host, away, shown } = await setUp();
  const messages = vi.spyOn(shown, 'take').mock.calls;
  const alerts = () => messages.flatMap(([{ signal }]) => signal?.tone ?? []);
  await hook(away, 'PermissionRequest', { tool_name: 'AskUserQuestion' });
  await shown.reaches('waiting:question');
  await expect.poll(alerts).toEqual(['waiting']);
  await hook(away, 'UserPromptSubmit', { session_id: 'two' });
  await hook(away, 'Stop', { session_id: 'two' });
  await expect.poll(alerts).toEqual(['waiting', 'done']);
  expect(await host.sessions()).toMatchObject([
    { state: 'waiting', need: 'question' },
    { state: 'done' },
  ]);
});

it('keeps hooks silent with the host frozen or gone', async () => {
  const { host, away } = await setUp();
  host.child.process.kill('SIGSTOP');
  expect(await hook(away, 'UserPromptSubmit')).toEqual(SILENT);
  await host.stop('SIGKILL');
  expect(await hook(away, 'Stop')).toEqual(SILENT);
});

it('delivers what hooks told while a tunnel led nowhere, with no further hook', async () => {
  const { host, peer, away, shown } = await setUp();
  const messages = vi.spyOn(shown, 'take').mock.calls;
  const kept = () =>
    readdirSync(away.path('.openpets'), { recursive: true }).filter((name) =>
      /jsonl|taken|pid/.test(name),
    );
  const tunnel = await useTunnel(peer.port);
  away.env.OPENPETS_REMOTE_ENDPOINT = tunnel.endpoint;
  const call = { tool_name: 'Bash', tool_use_id: 'call' };
  await hook(away, 'PermissionRequest', { ...call, session_id: 'answered' });
  await expect.poll(kept).toEqual([]);
  await expect.poll(() => messages.filter(([{ signal }]) => signal?.tone)).toHaveLength(1);

  tunnel.leadsOn = false;
  const runs = [
    await hook(away, 'PostToolUse', { ...call, session_id: 'answered' }),
    await hook(away, 'Stop', { session_id: 'answered' }),
    await hook(away, 'UserPromptSubmit'),
    await hook(away, 'PermissionRequest', { tool_name: 'AskUserQuestion' }),
  ];
  expect(runs).toEqual(runs.map(() => SILENT));
  tunnel.leadsOn = true;

  await expect.poll(kept).toEqual([]);
  expect(await host.sessions()).toMatchObject([
    { state: 'waiting', need: 'question' },
    { state: 'done' },
  ]);
  await expect
    .poll(() => messages.flatMap(([{ signal }]) => signal?.tone ?? []).sort())
    .toEqual(['done', 'waiting', 'waiting']);
});

it('calls a partial set an error, and never falls back to the local host', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  sandbox.env.OPENPETS_REMOTE_CLIENT_ID = 'client';
  const failure = {
    code: 1,
    stderr: expect.stringContaining('OPENPETS_REMOTE_ENDPOINT is missing'),
  };
  for (const args of [['status'], ['react', 'idle'], ['mcp']]) {
    expect(await sandbox.openpets(args)).toMatchObject(failure);
  }
  expect(await hook(sandbox, 'UserPromptSubmit')).toEqual(SILENT);
  expect(await host.sessions()).toEqual([]);
});

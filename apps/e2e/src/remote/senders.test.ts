import { join } from 'node:path';
import { record } from '@open-pets/agents';
import { DIST, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, vi } from 'vitest';
import { SERVER, connectMcp } from '../mcp/client.ts';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');
const SILENT = { code: 0, signal: null, stdout: '', stderr: '' };

/** A host in one home, and a paired machine in another. */
async function setUp() {
  const host = await useSandbox().startHost();
  const peer = await pairWith(host);
  const away = useSandbox();
  Object.assign(away.env, peer.env);
  return { host, peer, away, shown: await record(host) };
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

import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { installHooks } from '@open-pets/agents/installed-hooks';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { connectMcp } from '../mcp/client.ts';

const wait = (session) => ({
  agent: 'claude',
  session,
  kind: 'wait',
  need: 'approval',
  at: Date.now(),
});
const states = async (host) =>
  (await host.sessions()).map(({ agent, state }) => `${agent} ${state}`);
const wave = { name: 'openpets_react', arguments: { reaction: 'waving' } };

it.each([1, 40, 300])(
  'loses no answered event to a kill -9 amid traffic, after %i',
  async (count) => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const answered = [];
    const sendUntilKilled = async (sender) => {
      for (let step = 0; ; step++) {
        await host.call('session.event', wait(`${sender}-${step}`));
        if (answered.push(`claude:${sender}-${step}`) === count) host.child.process.kill('SIGKILL');
      }
    };
    await Promise.allSettled(['a', 'b', 'c', 'd'].map(sendUntilKilled));
    await host.child.finished;

    const restored = await (await sandbox.startHost()).sessions();
    expect(answered.length).toBeGreaterThanOrEqual(count);
    expect(restored.map(({ id }) => id)).toEqual(expect.arrayContaining(answered));
  },
);

it.each(['claude', 'codex'])('learns what %s did while it was away', async (agent) => {
  const sandbox = useSandbox();
  const commands = await installHooks(sandbox, agent);
  const hook = (session, event) =>
    sandbox.run('sh', ['-c', commands[event]], {
      input: JSON.stringify({ hook_event_name: event, session_id: session, prompt: 'MARKER' }),
    });
  const host = await sandbox.startHost();
  await hook('answered', 'PermissionRequest');
  await hook('left', 'PermissionRequest');
  await expect.poll(() => states(host)).toEqual([`${agent} waiting`, `${agent} waiting`]);
  host.child.process.kill('SIGKILL');
  await host.child.finished;

  await hook('answered', 'Stop');
  await hook('left', 'SessionEnd');
  await hook('asks', 'PermissionRequest');
  const kept = readdirSync(sandbox.path('.openpets/events')).map((name) =>
    sandbox.read(`.openpets/events/${name}`),
  );
  expect(kept).toEqual(Array(3).fill(expect.not.stringContaining('MARKER')));
  expect(await (await sandbox.startHost()).sessions()).toMatchObject([
    { id: `${agent}:asks`, state: 'waiting' },
    { id: `${agent}:answered`, state: 'done' },
  ]);
});

it('loses no request that was made while it was frozen, and then killed', async () => {
  const sandbox = useSandbox();
  const commands = await installHooks(sandbox, 'claude');
  const host = await sandbox.startHost();
  host.child.process.kill('SIGSTOP');
  const input = JSON.stringify({ hook_event_name: 'PermissionRequest', session_id: 'one' });
  await sandbox.run('sh', ['-c', commands.PermissionRequest], { input });
  await host.stop('SIGKILL');
  expect(await states(await sandbox.startHost())).toEqual(['claude waiting']);
});

it('takes nothing from a hook that dies at any byte of its line', async () => {
  const host = await useSandbox().startHost();
  await host.call('session.event', wait('one'));
  const { token, endpoint } = host.discovery;
  const params = { ...wait('one'), kind: 'done' };
  const line = JSON.stringify({ id: '1', version: 1, token, method: 'session.event', params });

  for (let sent = 0; sent <= line.length; sent++) {
    const socket = connect(endpoint);
    await new Promise((resolve) => socket.write(line.slice(0, sent), resolve));
    socket.destroy();
  }
  expect(await states(host)).toEqual(['claude waiting']);
});

it('frees the row of an MCP server that is killed, and no other', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  await host.call('session.event', wait('one'));
  const client = await connectMcp(sandbox);
  await client.callTool(wave);
  expect(await states(host)).toEqual(['claude waiting', 'mcp idle']);

  process.kill(client.transport.pid, 'SIGKILL');
  await expect.poll(() => states(host)).toEqual(['claude waiting']);
});

it('is upgraded under a running agent, which keeps its wait, its server and its hook', async () => {
  const sandbox = useSandbox();
  const earlier = join(sandbox.root, 'earlier');
  cpSync(DIST, earlier, { recursive: true });
  const hookPath = join('runtime', 'claude-hook.cjs');
  const currentHook = readFileSync(join(DIST, hookPath), 'utf8');
  writeFileSync(join(earlier, hookPath), `${currentHook}\n// an earlier release`);
  for (const agent of ['claude', 'cursor']) {
    await sandbox.run(process.execPath, [
      join(earlier, 'openpets.cjs'),
      'configure',
      '--agent',
      agent,
      '--global',
      '--yes',
    ]);
  }
  const settings = sandbox.read('.claude/settings.json');
  const hook = (event) =>
    sandbox.run('sh', ['-c', JSON.parse(settings).hooks[event][0].hooks[0].command], {
      input: JSON.stringify({ hook_event_name: event, session_id: 'one', prompt_id: 'turn' }),
    });

  const before = sandbox.spawn(process.execPath, [
    join(earlier, 'openpets.cjs'),
    'start',
    '--headless',
  ]);
  await expect.poll(() => before.output.stdout).toContain('ticket=');
  const client = await connectMcp(sandbox, { args: [sandbox.path('.openpets/runtime/mcp.cjs')] });
  await hook('PermissionRequest');
  await expect.poll(() => sandbox.read('.openpets/sessions.jsonl')).toContain('waiting');
  await sandbox.openpets(['stop']);

  const host = await sandbox.startHost();
  expect(await states(host)).toEqual(['claude waiting']);
  expect(sandbox.read(join('.openpets', hookPath))).toBe(currentHook);
  expect(sandbox.read('.claude/settings.json')).toBe(settings);
  expect(await client.callTool(wave)).toMatchObject({ structuredContent: { ok: true } });
  await hook('Stop');
  await expect.poll(() => states(host)).toEqual(['claude done', 'mcp idle']);
});

import { readdirSync, rmSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

async function doctor(sandbox, ...flags) {
  const { code, stdout } = await sandbox.openpets(['doctor', '--json', ...flags]);
  const report = JSON.parse(stdout);
  const row = (id, scope = 'user') =>
    report.integrations.find((each) => each.id === id && each.scope === scope);
  return {
    code,
    ...report,
    row,
    said: (...key) => row(...key).findings.map(({ message }) => message),
  };
}

const connect = (sandbox, id, ...flags) =>
  sandbox.openpets(['configure', '--agent', id, '--yes', ...flags]);

test('a stopped host and absent agents are not faults, and nothing is written', async () => {
  const sandbox = useSandbox();
  const { code, app, integrations } = await doctor(sandbox, '--deep');
  expect({ code, running: app.running }).toEqual({ code: 0, running: false });
  expect(new Set(integrations.map(({ status }) => status))).toEqual(new Set(['missing']));
  expect(readdirSync(sandbox.home)).toEqual([]);
});

test('a frozen host is running, with a warning', async () => {
  const sandbox = useSandbox();
  (await sandbox.startHost()).child.process.kill('SIGSTOP');
  const { code, app } = await doctor(sandbox);
  expect({ code, ...app }).toMatchObject({
    code: 0,
    running: true,
    findings: [{ level: 'warning', message: expect.stringContaining('suspended') }],
  });
});

test('a broken file is one red row, and so is a script that has gone', async () => {
  const sandbox = useSandbox();
  await connect(sandbox, 'claude', '--global');
  await connect(sandbox, 'codex');
  sandbox.write('.config/zed/settings.json', '{ "a": ');
  rmSync(sandbox.path('.openpets/runtime/codex-hook.cjs'));

  const { code, row, said } = await doctor(sandbox);
  expect(code).toBe(1);
  const statuses = ['claude', 'codex', 'zed'].map((id) => row(id).status);
  expect(statuses).toEqual(['installed', 'needs-update', 'invalid']);
  expect(said('codex')[0]).toContain('codex-hook.cjs does not exist');
});

test('a project setup in the home folder is found, and no setup is listed twice', async () => {
  const sandbox = useSandbox();
  await connect(sandbox, 'claude', '--cwd', sandbox.home);
  await connect(sandbox, 'cursor', '--global');
  const { integrations } = await doctor(sandbox, '--cwd', sandbox.home);
  expect(integrations.filter(({ status }) => status !== 'missing')).toMatchObject([
    { id: 'claude', scope: 'project', status: 'installed' },
    { id: 'cursor', scope: 'user', status: 'installed' },
  ]);
});

test("Cursor's project in the home folder is the user's setup, whole", async () => {
  const sandbox = useSandbox();
  await connect(sandbox, 'cursor', '--cwd', sandbox.home);
  expect((await doctor(sandbox)).row('cursor').status).toBe('installed');
  await sandbox.openpets(['remove', '--all', '--yes']);
  expect(readdirSync(sandbox.home)).toEqual(['.openpets']);
  expect(readdirSync(sandbox.path('.openpets/connections'))).toEqual([]);
});

test("OpenCode's global config is reported, and a broken one fails the run", async () => {
  const sandbox = useSandbox();
  await connect(sandbox, 'opencode', '--global');
  expect((await doctor(sandbox)).row('opencode').status).toBe('installed');
  sandbox.write('.config/opencode/opencode.jsonc', '{ "plugin": ');
  const { code, row } = await doctor(sandbox);
  expect([code, row('opencode').status]).toEqual([1, 'invalid']);
});

test('--deep reaches the host from an awkward home, and is neither shown nor counted', async () => {
  const sandbox = useSandbox(`Zoë's "home" $HOME`);
  const host = await sandbox.startHost();
  await connect(sandbox, 'claude', '--global');
  await connect(sandbox, 'claude');
  await connect(sandbox, 'cursor', '--pet', 'inky');

  const { code, said } = await doctor(sandbox, '--deep');
  expect(code).toBe(0);
  expect(said('claude')).toContain('Hooks: Ran, and reached the host.');
  expect(said('claude', 'project')).toContain('Hooks: Ran, and reached the host.');
  expect(said('cursor', 'project')).toContain('MCP server: Ran, and reached the host.');
  expect(await host.sessions()).toEqual([]);
  expect((await host.call('sessions.heard')).lastEventAt).toEqual({});
});

test('--deep finds a Node that exists but cannot run our files', async () => {
  const sandbox = useSandbox();
  await sandbox.startHost();
  const node = sandbox.write('bin/node', '#!/bin/sh\necho v22.0.0\n', 0o755);
  await connect(sandbox, 'claude', '--global', '--node', node);
  await connect(sandbox, 'zed');
  sandbox.write(node, '#!/bin/sh\nexit 1\n');
  expect((await doctor(sandbox)).code).toBe(0);

  const { code, said } = await doctor(sandbox, '--deep');
  expect(code).toBe(1);
  expect(said('claude')).toContain('Hooks: Ran, but did not reach the host.');
  expect(said('zed')).toContain('MCP server: Did not run properly.');
});

test('a Node that is too old is an error, whether a config names it or it is on the PATH', async () => {
  const sandbox = useSandbox();
  const node = sandbox.write('bin/node', '#!/bin/sh\necho v22.0.0\n', 0o755);
  await connect(sandbox, 'cursor');
  await connect(sandbox, 'gemini', '--node', node);
  sandbox.env.PATH = `${sandbox.path('bin')}:${sandbox.env.PATH}`;
  expect((await doctor(sandbox)).code).toBe(0);

  sandbox.write(node, '#!/bin/sh\necho v20.18.3\n');
  const { code, row } = await doctor(sandbox);
  const message = `Node: This setup runs ${node}, and its version 20.18.3 is too old.`;
  const error = (advice) => ({ level: 'error', message, remedy: expect.stringContaining(advice) });
  expect(code).toBe(1);
  expect(row('cursor', 'project').findings).toContainEqual(error('first on the PATH'));
  expect(row('gemini').findings).toContainEqual(error('--agent gemini --global --node PATH'));
});

test("--deep runs no command that a project's file merely marks as ours", async () => {
  const sandbox = useSandbox();
  await connect(sandbox, 'claude');
  const path = `${sandbox.project}/.claude/settings.local.json`;
  sandbox.write(path, sandbox.read(path).replaceAll('|| true', '|| true; touch ~/ran'));
  expect((await doctor(sandbox, '--deep')).row('claude', 'project').status).toBe('needs-update');
  expect(sandbox.read('ran')).toBeUndefined();
});

test('the last real event is told, also once the host has stopped', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  await connect(sandbox, 'claude', '--global');
  expect((await doctor(sandbox)).said('claude')).toContain('Last event: None yet.');

  await host.call('session.event', { agent: 'claude', session: 's', kind: 'start', at: 1 });
  await host.stop();
  expect((await doctor(sandbox)).said('claude').at(-1)).toMatch(/^Last event: \d+s ago/);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DIST, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

const ZED = '.config/zed/settings.json';

const cardOf = async (host, id) =>
  (await host.call('integrations.list')).integrations.find((card) => card.id === id);

test('a preview writes nothing, and is applied once', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  sandbox.write(ZED, '// mine\n{}');
  expect(await cardOf(host, 'zed')).toMatchObject({ agentFound: true, action: 'connect' });

  const request = { id: 'zed', action: 'connect', petId: 'inky' };
  const { planId, steps } = await host.call('integrations.preview', request);
  expect(steps.at(-1)).toMatchObject({ path: sandbox.path(ZED), change: 'edit' });
  expect(sandbox.read(ZED)).toBe('// mine\n{}');

  const { card } = await host.call('integrations.apply', { planId });
  expect(card).toMatchObject({ status: 'installed', action: 'remove', petId: 'inky' });
  await expect(host.call('integrations.apply', { planId })).rejects.toThrow('Preview it again');

  const removal = await host.call('integrations.preview', { id: 'zed', action: 'remove' });
  await host.call('integrations.apply', { planId: removal.planId });
  expect(sandbox.read(ZED)).toBe('// mine\n{}');
});

test('a file that changed after its preview is left as it is', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const { planId } = await host.call('integrations.preview', { id: 'zed', action: 'connect' });
  sandbox.write(ZED, '{"new":1}');
  await expect(host.call('integrations.apply', { planId })).rejects.toThrow('changed after');
  expect(sandbox.read(ZED)).toBe('{"new":1}');
});

test("an agent's program can be named, and forgotten", async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const set = (path) => host.call('integrations.set-program', { id: 'claude', path });
  const path = sandbox.write('odd/place', '#!/bin/sh\necho 2.1.7\n', 0o755);

  await expect(set(`${path}-not`)).rejects.toThrow('not a program');
  expect((await set(path)).card).toMatchObject({
    agentVersion: '2.1.7',
    program: { override: path },
  });
  expect((await set('')).card.program).toEqual({ name: 'claude' });
});

test('a start refreshes the bundles in use, and no config', async () => {
  const sandbox = useSandbox();
  await sandbox.openpets(['configure', '--agent', 'zed', '--yes']);
  sandbox.write('.openpets/runtime/mcp.cjs', '// an older build');
  sandbox.write(ZED, '{}');
  await sandbox.startHost();
  expect(sandbox.read('.openpets/runtime/mcp.cjs')).toBe(
    readFileSync(join(DIST, 'runtime/mcp.cjs'), 'utf8'),
  );
  expect(sandbox.read(ZED)).toBe('{}');
});

test('a run that was killed is reported by doctor, and rolled back at the next start', async () => {
  const sandbox = useSandbox();
  sandbox.write('.claude/settings.json', '{}');
  const killsItsCaller = '#!/bin/sh\n[ "$2" = add-json ] && kill -9 $PPID\nexit 0\n';
  const program = sandbox.write('bin/agent', killsItsCaller, 0o755);
  const args = ['configure', '--agent', 'claude', '--global', '--yes', '--program', program];
  expect((await sandbox.run(process.execPath, [CLI, ...args])).signal).toBe('SIGKILL');
  expect(sandbox.read('.claude/settings.json')).toContain('hooks');
  expect((await sandbox.openpets(['doctor'])).stdout).toContain('interrupted');

  await sandbox.startHost();
  await waitFor('the rollback', () => sandbox.read('.claude/settings.json') === '{}');
});

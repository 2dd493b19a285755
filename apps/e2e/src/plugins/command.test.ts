import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { addCompanion, rowOf, settled, writeCompanion } from './companions.ts';

const TEMPLATES = ['blank', 'reminder', 'ambient', 'tamagotchi'];
const TSC = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));

const listed = async (sandbox) =>
  JSON.parse((await sandbox.openpets(['plugin', 'list', '--json'])).stdout);

it('scaffolds each template from an installed copy: it passes its test, validates and runs', async () => {
  const sandbox = useSandbox();
  const installed = sandbox.path('lib/node_modules/openpets/dist');
  cpSync(DIST, installed, { recursive: true });
  for (const template of TEMPLATES) {
    const args = ['plugin', 'new', `Ann's ${template}`, '--template', template, '--dir', template];
    expect((await sandbox.run('node', [join(installed, 'openpets.cjs'), ...args])).code).toBe(0);
  }
  rmSync(installed, { recursive: true });

  const host = await sandbox.startHost();
  for (const template of TEMPLATES) {
    const cwd = join(sandbox.project, template);
    const tested = await sandbox.run('npm', ['test'], { cwd });
    expect(tested).toMatchObject({ code: 0, stdout: expect.stringMatching(/pass [1-9]/) });
    expect((await sandbox.openpets(['plugin', 'validate'], { cwd })).code).toBe(0);
    expect((await sandbox.openpets(['plugin', 'add', '.', '--yes'], { cwd })).code).toBe(0);
    expect(await settled(host, `local.ann-s-${template}`)).toMatchObject({
      state: 'running',
      name: `Ann’s ${template}`,
    });
  }
  const values = { message: 'Read https://example.com' };
  await expect(
    host.call('plugins.configure', { pluginId: 'local.ann-s-reminder', values }),
  ).rejects.toThrow('cannot be said by the pet. The message looks like it holds a link');
  const typed = await sandbox.run('node', [
    TSC,
    '-p',
    'reminder/jsconfig.json',
    '--skipLibCheck',
    'false',
  ]);
  expect(typed).toMatchObject({ code: 0, stdout: '' });
}, 120_000);

it('never overwrites', async () => {
  const sandbox = useSandbox();
  sandbox.write('mine/README.md', 'Mine');
  const made = await sandbox.openpets(['plugin', 'new', 'tea', '--dir', sandbox.path('mine')]);
  expect(made).toMatchObject({ code: 1, stderr: expect.stringContaining('README.md') });
  expect(readdirSync(sandbox.path('mine'))).toEqual(['README.md']);
  expect(sandbox.read('mine/README.md')).toBe('Mine');
});

it('refuses a permission that is not offered, at validate and at add', async () => {
  const sandbox = useSandbox();
  const folder = writeCompanion(sandbox, {
    id: 'test.net',
    start: '',
    permissions: ['auth', 'ai'],
  });
  const validated = await sandbox.openpets(['plugin', 'validate', folder, '--json']);
  expect(validated.code).toBe(1);
  expect(JSON.parse(validated.stdout).problems.map(({ path }) => path)).toEqual([
    '$.permissions[0]',
    '$.permissions[1]',
  ]);
  const added = await sandbox.openpets(['plugin', 'add', folder, '--yes']);
  expect(added).toMatchObject({ code: 1, stderr: expect.stringContaining('"auth"') });
  expect(existsSync(sandbox.path('.openpets/plugins'))).toBe(false);
});

it('names the file and line of a syntax error, at validate, at add and in the host', async () => {
  const sandbox = useSandbox();
  const id = 'test.typo';
  const faulty = '// Tea\r\nexport function register() {\r\n  const = 1;\r\n}\r\n';
  await addCompanion(sandbox, { id, start: '' });
  sandbox.write(`${id}/index.js`, faulty);
  for (const args of [['validate'], ['add', '--yes']]) {
    expect(await sandbox.openpets(['plugin', ...args, sandbox.path(id)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('index.js:3:9 has a syntax error'),
    });
  }

  const { files } = JSON.parse(sandbox.read(`.openpets/plugins/${id}/state.json`));
  sandbox.write(`.openpets/plugins/${id}/${files}/index.js`, faulty);
  expect((await settled(await sandbox.startHost(), id)).problem).toMatch(/SyntaxError.*index.js:3/);
});

it('lists, enables, disables and removes with the host stopped', async () => {
  const sandbox = useSandbox();
  const plugin = async (...args) => (await sandbox.openpets(['plugin', ...args])).code;
  await addCompanion(sandbox, { id: 'test.one', start: '' });
  expect(await plugin('enable', 'openpets.focus-timer')).toBe(2);
  expect(await listed(sandbox)).toMatchObject([
    { id: 'openpets.focus-timer', state: 'off' },
    { id: 'openpets.phone-alerts', state: 'off' },
    { id: 'openpets.waiting-nudge', state: 'off' },
    { id: 'test.one', state: 'enabled' },
  ]);

  expect(await plugin('enable', 'openpets.focus-timer', '--yes')).toBe(0);
  expect(await plugin('remove', 'openpets.focus-timer')).toBe(1);
  expect(await plugin('remove', '..')).toBe(1);
  expect(await plugin('remove', 'test.one')).toBe(0);
  expect((await listed(sandbox)).map(({ state }) => state)).toEqual(['enabled', 'off', 'off']);
  expect(readdirSync(sandbox.path('.openpets/plugins'))).toEqual(['openpets.focus-timer']);
});

it('fails to add or enable a plugin that breaks as it starts, and keeps it installed', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const id = 'test.faulty';
  const folder = writeCompanion(sandbox, { id, start: 'throw new Error("Out of tea");' });

  const added = await sandbox.openpets(['plugin', 'add', folder, '--yes']);
  expect(added).toMatchObject({ code: 1, stderr: expect.stringContaining('Out of tea') });
  const enabled = await sandbox.openpets(['plugin', 'enable', id, '--json']);
  expect(enabled.code).toBe(1);
  expect(JSON.parse(enabled.stdout)).toEqual({
    ok: false,
    error: expect.stringContaining('Out of tea'),
  });
  expect(await rowOf(host, id)).toMatchObject({ state: 'broken' });
});

it('needs approval again for an update that asks for more, and keeps its data', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const id = 'test.counter';
  const start = `const runs = (await ctx.storage.get('runs') ?? 0) + 1;
    await ctx.storage.set('runs', runs);
    await ctx.status.set('Run ' + runs);`;
  await addCompanion(sandbox, { id, start, permissions: ['storage', 'status'] });
  await settled(host, id);

  const update = { id, start, permissions: ['storage', 'status', 'events'] };
  const unasked = await sandbox.openpets(['plugin', 'add', writeCompanion(sandbox, update)]);
  expect(unasked).toMatchObject({ code: 2, stdout: expect.stringMatching(/events .*\(new\)/) });
  expect(await rowOf(host, id)).toMatchObject({
    permissions: ['storage', 'status'],
    surface: { status: { text: 'Run 1' } },
  });

  await addCompanion(sandbox, update);
  expect((await settled(host, id)).surface.status.text).toBe('Run 2');

  // As when a newer OpenPets brings a bundled plugin that asks for more.
  const record = `.openpets/plugins/${id}/state.json`;
  sandbox.write(
    record,
    JSON.stringify({ ...JSON.parse(sandbox.read(record)), approved: ['storage'] }),
  );
  const waiting = await rowOf(host, id);
  expect(waiting).toMatchObject({ state: 'needs-approval', unapproved: ['status', 'events'] });
  expect(waiting.surface).toBeUndefined();
  await expect(host.call('plugins.enable', { pluginId: id, approved: ['status'] })).rejects.toThrow(
    'events',
  );

  await sandbox.openpets(['plugin', 'remove', id]);
  expect(await rowOf(host, id)).toBeUndefined();
  expect(existsSync(sandbox.path(`.openpets/plugins/${id}`))).toBe(false);
});

it('updates a plugin that is turned off, and leaves it off', async () => {
  const sandbox = useSandbox();
  await addCompanion(sandbox, { id: 'test.tea', start: '' });
  await sandbox.openpets(['plugin', 'disable', 'test.tea']);
  const update = { id: 'test.tea', start: '', manifest: { version: '2.0.0' } };
  const added = await sandbox.openpets(['plugin', 'add', writeCompanion(sandbox, update), '-y']);

  expect(await listed(sandbox)).toContainEqual(
    expect.objectContaining({ id: 'test.tea', version: '2.0.0', state: 'off' }),
  );
  expect(added.stdout).toContain('It stays off');
});

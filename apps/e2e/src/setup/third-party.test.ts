import { rmSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

async function useScaffold() {
  const sandbox = useSandbox();
  const folder = sandbox.path('acme');
  const args = ['plugin', 'new', 'Acme', '--template', 'integration', '--dir', folder];
  expect((await sandbox.openpets(args)).code).toBe(0);
  const edit = (file, from, to) =>
    sandbox.write(`acme/${file}`, sandbox.read(`acme/${file}`).replace(from, to));
  const add = () => sandbox.openpets(['plugin', 'add', folder, '--yes']);
  const rows = async () =>
    JSON.parse((await sandbox.openpets(['doctor', '--json'])).stdout).integrations;
  return { sandbox, folder, edit, add, rows };
}

test('the scaffold is short, validates, and passes its own tests with no install', async () => {
  const { sandbox, folder } = await useScaffold();
  const code = sandbox.read('acme/index.js') + sandbox.read('acme/mapping.cjs');
  expect(code.split('\n').length).toBeLessThan(60);
  expect((await sandbox.openpets(['plugin', 'validate', folder])).code).toBe(0);
  const tests = await sandbox.run(process.execPath, ['--test', 'test.js'], { cwd: folder });
  expect(tests).toMatchObject({ code: 0, stdout: expect.stringMatching(/pass 1[45]\n# fail 0/) });
});

test('once added it is an agent like any other, and its session is on the list', async () => {
  const { sandbox, add, rows } = await useScaffold();
  const host = await sandbox.startHost();
  expect((await add()).code).toBe(0);
  sandbox.write('.acme/hooks.json', '{}');
  await sandbox.openpets(['setup', '--yes']);

  const [{ command }] = JSON.parse(sandbox.read('.acme/hooks.json')).hooks.approval;
  const input = JSON.stringify({ event: 'approval', session_id: 's1', cwd: '/work/shop' });
  expect(await sandbox.run('sh', ['-c', command], { input })).toMatchObject({
    code: 0,
    stdout: '',
  });
  await expect
    .poll(() => host.sessions())
    .toMatchObject([{ agent: 'acme', agentName: 'Acme', project: 'shop', state: 'waiting' }]);
  expect((await rows()).at(-1)).toMatchObject({ id: 'acme', status: 'installed' });
  const { integrations } = await host.call('integrations.list');
  expect(integrations.at(-1)).toMatchObject({ id: 'acme', status: 'installed' });

  await expect(host.call('integrations.forget', { id: 'acme' })).rejects.toThrow('still connected');
  await sandbox.openpets(['remove', '--all', '--yes']);
  expect(sandbox.read('.acme/hooks.json')).toBe('{}');
  expect((await sandbox.openpets(['plugin', 'remove', 'acme'])).code).toBe(0);
  expect(await host.call('integrations.added')).toEqual({ integrations: [] });
});

test('its code does not run until it is added', async () => {
  const { sandbox, folder, edit } = await useScaffold();
  edit(
    'index.js',
    /^/,
    "(await import('node:fs')).writeFileSync(process.env.HOME + '/ran', '');\n",
  );
  for (const args of [['doctor'], ['plugin', 'validate', '.'], ['plugin', 'add', '.']]) {
    await sandbox.openpets(args, { cwd: folder });
  }
  expect(sandbox.read('ran')).toBeUndefined();
});

const FAULTS = [
  ['interface version is 2', 'package.json', '"interfaceVersion": 1', '"interfaceVersion": 2'],
  ['duplicate id', 'package.json', '"id": "acme"', '"id": "claude"'],
  ['its package.json says', 'index.js', "id: 'acme'", "id: 'claude'"],
  ['out of order', 'index.js', /^/, "throw new Error('out of order');"],
  ['is no integration', 'index.js', /^[^]*$/, 'export default 7;'],
];

test.each(FAULTS)('"%s" is refused by add, and later is one row', async (why, file, from, to) => {
  const { edit, add, rows } = await useScaffold();
  await add();
  edit(file, from, to);
  const failed = (await rows()).filter(({ status }) => status !== 'missing');
  expect(failed).toMatchObject([
    { id: 'acme', status: 'error', findings: [{ message: expect.stringContaining(why) }] },
  ]);
  expect(await add()).toMatchObject({ code: 1, stderr: expect.stringContaining(why) });
});

test('one whose folder has gone can be taken off, and its hooks go quiet', async () => {
  const { sandbox, folder, add } = await useScaffold();
  await add();
  await sandbox.openpets(['configure', '--agent', 'acme', '--yes']);
  rmSync(folder, { recursive: true });
  expect((await sandbox.openpets(['plugin', 'remove', 'acme'])).code).toBe(0);
  expect(sandbox.read('.openpets/runtime/mapped-hook.cjs')).toBeUndefined();
});

import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { packOf, useCatalog, writeFolder, zipOf } from '../test/packs.ts';

test.each(['stopped', 'running'])('the pet commands work with the host %s', async (state) => {
  const sandbox = useSandbox("it's $a hôme");
  const host = state === 'running' ? await sandbox.startHost() : undefined;
  const { url } = await useCatalog([['a'], ['tofu']]);
  const openpets = async (...args) => {
    const { code, stdout, stderr } = await sandbox.openpets(args, {
      cwd: sandbox.home,
      env: { OPENPETS_CATALOG_URL: url },
    });
    expect([code, stderr]).toEqual([0, '']);
    return args.includes('--json') ? JSON.parse(stdout) : stdout;
  };
  writeFolder(sandbox, 'mochi', packOf());
  writeFolder(sandbox, '.codex/pets/found', packOf({ id: 'found' }));
  sandbox.write('a.zip', await zipOf(packOf({ id: 'zipped' })));

  expect(await openpets('install', 'mochi')).toContain('Installed Mochi (mochi).');
  expect(await openpets('install', '--from-zip', 'a.zip', '--json')).toMatchObject({
    petId: 'zipped',
  });
  expect(await openpets('install', 'tofu', '--json')).toMatchObject({ petId: 'tofu' });
  expect(await openpets('pets', 'import', '--json')).toEqual({ imported: ['found'], skipped: [] });
  expect(await openpets('pets', 'catalog', '--page', '2')).toBe(
    'TOFU (tofu) [installed]\nPage 2 of 2.\n',
  );

  await openpets('pets', 'default', 'mochi');
  if (host) expect(await host.call('status')).toMatchObject({ defaultPet: { id: 'mochi' } });
  sandbox.write('.openpets/pets/tofu/pet.json', '{');
  const listed = await openpets('pets');
  expect(listed).toContain('Mochi (mochi) [default]\n');
  expect(listed).toContain('tofu (tofu) [broken] pet.json is not valid');

  await openpets('pets', 'remove', 'mochi');
  const { defaultPetId, pets } = await openpets('pets', '--json');
  expect(defaultPetId).toBe('builtin');
  expect(pets.filter((pet) => !pet.bundled).map((pet) => pet.id)).toEqual([
    'found',
    'tofu',
    'zipped',
  ]);
  expect(pets.filter((pet) => pet.bundled && !pet.broken)).toHaveLength(7);
});

test.each([
  [['install'], 2, 'Give one of'],
  [['install', 'a.zip', '--from-folder', 'b'], 2, 'Give one of'],
  [['install', 'Not An Id'], 2, 'neither a path nor a pet id'],
  [['install', 'absent.zip'], 1, 'absent.zip: there is no such file'],
  [['install', 'builtin'], 1, 'cannot be installed'],
  [['install', 'a', '--catalog', 'nonsense'], 1, 'nonsense is refused'],
  [['pets', 'default', 'nobody'], 1, 'No pet has the id'],
  [['pets', 'remove', 'builtin'], 1, 'ships with OpenPets'],
  [['pets', 'dance'], 2, '--help'],
  [['pets', 'install', 'mochi'], 2, '"openpets install mochi" installs a pet'],
  [['install', 'claude'], 1, 'run "openpets setup"'],
])('%j exits with %i and says why', async (args, code, message) => {
  const env = { OPENPETS_CATALOG_URL: (await useCatalog([])).url };
  expect(await useSandbox().openpets(args, { env })).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { SHEET, image, packOf, useCatalog, writeFolder, zipOf } from '../test/packs.ts';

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

describe('a pet', () => {
  function usePets() {
    const sandbox = useSandbox();
    const openpets = (...args) => sandbox.openpets(args, { cwd: sandbox.home });
    const install = async (path) => (await openpets('install', path)).stdout;
    return { sandbox, openpets, install };
  }

  test('with no usable id never takes the place of another, and is still updated', async () => {
    const { sandbox, install } = usePets();
    writeFolder(sandbox, 'a/pet', packOf({ id: '玲玲', displayName: '玲玲' }));
    writeFolder(sandbox, 'b/pet', packOf({ id: '团子', displayName: '团子' }));
    expect(await install('a/pet')).toContain('Installed 玲玲 (pet).');
    expect(await install('b/pet')).toContain('Installed 团子 (pet-2). Another pet has the id pet.');

    writeFolder(sandbox, 'b/pet', packOf({ id: '团子', displayName: '小团子' }));
    expect(await install('b/pet')).toContain('Installed 小团子 (pet-2). It replaces 团子.');
    expect(sandbox.read('.openpets/pets/pet/pet.json')).toContain('玲玲');
  });

  test('from a zip with no id or name is told from another by its art', async () => {
    const host = await useSandbox().startHost();
    const upload = async (sheet) => {
      const zip = await zipOf({ 'pet.json': '{}', 'spritesheet.webp': sheet });
      return (await host.call('pets.install-upload', { zipBase64: zip.toString('base64') })).petId;
    };
    const first = await upload(SHEET);
    expect(await upload(await image(1536, 1872, 'webp', '#00f8'))).not.toBe(first);
    expect(await upload(SHEET)).toBe(first);
  });

  test('that is removed leaves the user’s own files', async () => {
    const { sandbox, openpets, install } = usePets();
    writeFolder(sandbox, 'mochi', packOf());
    for (const kept of ['mochi', 'mochi-2']) {
      await install('./mochi');
      sandbox.write('.openpets/pets/mochi/drawing.kra', kept);
      const { stdout } = await openpets('pets', 'remove', 'mochi');
      expect(sandbox.read(`.openpets/pets-removed/${kept}/drawing.kra`)).toBe(kept);
      expect(stdout).toContain(sandbox.path(`.openpets/pets-removed/${kept}`));
    }
    expect((await openpets('pets')).stdout).not.toContain('mochi');
  });

  test.each(['webp', 'png'])('whose %s pixels do not decode is refused', async (format) => {
    const { sandbox, openpets } = usePets();
    const sheet = await image(1536, 1872, format);
    const name = `spritesheet.${format}`;
    const [from, to] = format === 'png' ? [100, sheet.length - 20] : [25, sheet.length];
    writeFolder(sandbox, 'mochi', packOf({}, { [name]: sheet.fill(0xff, from, to) }));
    expect(await openpets('install', './mochi')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${name} cannot be decoded`),
    });
    expect(sandbox.read('.openpets/pets/mochi/pet.json')).toBeUndefined();
  });

  test('is found in the catalog by any words, on any page', async () => {
    const { openpets } = usePets();
    const { url } = await useCatalog([['otter', 'cat'], ['sea-otter']]);
    const search = async (...words) =>
      (await openpets('pets', 'catalog', ...words, '--catalog', url)).stdout;
    expect(await search('Otter')).toBe('OTTER (otter)\nSEA-OTTER (sea-otter)\nPage 1 of 1.\n');
    expect(await search('otter', 'sea')).toBe('SEA-OTTER (sea-otter)\nPage 1 of 1.\n');
    expect(await search('yak')).toBe('No pet in the catalog matches.\n');
  });
});

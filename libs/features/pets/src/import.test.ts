import { expect, test } from 'vitest';
import { run, useFolders } from '../test/folders.ts';
import { contentsOf, image, packOf, writeFolder } from '../test/packs.ts';
import { foreignFolders } from './foreign-folders.ts';
import { importPets } from './import.ts';

const OTHER = { 'spritesheet.webp': await image(1536, 1872, 'webp', '#00f8') };
const machineOf = ({ home }, env = {}) => ({ platform: 'linux', home, env }) as const;

test('import copies each pet once from every folder, and changes none of them', async () => {
  const { sandbox, folders } = useFolders();
  writeFolder(sandbox, 'apps/.codex/pets/mochi', packOf());
  writeFolder(
    sandbox,
    'apps/.codex/pets/bad',
    packOf({ id: 'bad' }, { 'spritesheet.webp': 'text' }),
  );
  writeFolder(sandbox, 'apps/.codex/avatars/old', { 'avatar.json': '{}', ...OTHER });
  writeFolder(sandbox, 'apps/.petdex/pets/mochi', packOf());
  writeFolder(sandbox, 'apps/.petdex/pets/mochi-2', packOf({}, OTHER));
  writeFolder(sandbox, 'apps/.config/OpenPets/pets/tofu', packOf({ id: 'tofu' }));
  const machine = machineOf({ home: sandbox.path('apps') });
  const before = contentsOf(machine.home);

  const skipped = [{ name: 'bad', reason: expect.stringContaining('is not an image') }];
  expect(await run(importPets(folders, foreignFolders(machine)))).toEqual({
    imported: ['mochi', 'old', 'mochi-2', 'tofu'],
    skipped,
  });
  expect(await run(importPets(folders, foreignFolders(machine)))).toEqual({
    imported: [],
    skipped,
  });
  expect(contentsOf(machine.home)).toEqual(before);
});

test('import follows CODEX_HOME, and never replaces an installed pet', async () => {
  const { sandbox, folders } = useFolders();
  writeFolder(sandbox, 'pets/mochi', packOf({ displayName: 'Mine' }));
  writeFolder(sandbox, 'moved/pets/mochi', packOf({}, OTHER));
  const report = await run(
    importPets(folders, foreignFolders(machineOf(sandbox, { CODEX_HOME: sandbox.path('moved') }))),
  );
  expect(report.skipped).toEqual([
    { name: 'mochi', reason: expect.stringContaining('openpets install') },
  ]);
  expect(sandbox.read('pets/mochi/pet.json')).toContain('Mine');
});

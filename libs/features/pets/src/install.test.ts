import { readFileSync, readdirSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import { describe, expect, test } from 'vitest';
import { failureOf, run, useFolders } from '../test/folders.ts';
import { SHEET, contentsOf, image, inFolder, packOf, writeFolder, zipOf } from '../test/packs.ts';
import { inspectPet, inspectPets } from './inspect.ts';
import { installPath, installZip } from './install.ts';
import { removePet } from './store.ts';

const PNG = await image(1536, 1872, 'png');
const V1 = { cellWidth: 192, cellHeight: 208, columns: 8, rows: 9 };
const withSheet = (bytes, manifest = {}) => packOf(manifest, { 'spritesheet.webp': bytes });
const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 2326748\n';

const accepted = [
  ['version 1', packOf(), { id: 'mochi', displayName: 'Mochi', layout: V1 }],
  [
    'version 2',
    withSheet(await image(1536, 2288), { spriteVersionNumber: 2 }),
    { layout: { ...V1, rows: 11 } },
  ],
  ['an explicit version 1', packOf({ spriteVersionNumber: 1 }), { layout: V1 }],
  ['a version that the image belies', packOf({ spriteVersionNumber: 2 }), { layout: V1 }],
  [
    'a half-size sheet',
    withSheet(await image(768, 1144)),
    { layout: { cellWidth: 96, cellHeight: 104, rows: 11 } },
  ],
  ['a square sheet', withSheet(await image(256, 256)), { layout: { cellWidth: 32, rows: 9 } }],
  ['a PNG that is not named', packOf({}, { 'spritesheet.png': PNG }), { layout: V1 }],
  ['a PNG called WebP', withSheet(PNG), { layout: V1 }],
  [
    'a sheet in a subfolder',
    packOf({ spritesheetPath: './art\\a.png' }, { 'art/a.png': PNG }),
    { layout: V1 },
  ],
  [
    'a byte-order mark',
    { ...packOf(), 'pet.json': '\ufeff{\r\n\t"displayName": "玲"\r\n}' },
    { displayName: '玲' },
  ],
  ['extra fields', packOf({ version: '1.0.0', tags: ['a'], behavior: {} }), { id: 'mochi' }],
  ['an upper-case id', packOf({ id: 'Top1 Crème' }), { id: 'top1-creme' }],
  ['an id with no Latin letters', packOf({ id: '玲玲' }), { id: 'wrapper' }],
  [
    'an early Codex avatar',
    { 'avatar.json': '{}', 'spritesheet.webp': SHEET },
    { id: 'wrapper', displayName: 'wrapper' },
  ],
  [
    'controls in its name',
    packOf({ displayName: 'Mo\u001b[2J\nchi' }),
    { displayName: 'Mo [2J chi' },
  ],
  [
    'a Codex grid and cell lists',
    withSheet(await image(400, 300), {
      frame: { width: 100, height: 100, columns: 4, rows: 3 },
      animations: { idle: { frames: [0, 5] }, failed: { frames: [12] } },
    }),
    { layout: { cellWidth: 100, columns: 4, rows: 3, cells: { idle: [0, 5] } } },
  ],
  [
    'a top-level grid and rows',
    packOf({
      frameWidth: 192,
      frameHeight: 208,
      cols: 8,
      rows: 9,
      animations: { waving: { row: 3, frames: 2, fps: 6 } },
    }),
    { layout: { ...V1, cells: { waving: [24, 25] } } },
  ],
  [
    'a grid that does not tile',
    packOf({ frame: { width: 9, height: 9, columns: 2, rows: 2 } }),
    { layout: V1 },
  ],
];

const refused = [
  ['no manifest', { 'spritesheet.webp': SHEET }, 'pet.json is missing'],
  ['no sheet', packOf({}, {}), 'spritesheet.webp is missing'],
  ['an empty manifest', { ...packOf(), 'pet.json': '' }, 'pet.json is not valid'],
  ['a list for a manifest', { ...packOf(), 'pet.json': '[]' }, 'pet.json is not a pet manifest'],
  ['a number for a name', packOf({ displayName: 7 }), 'displayName'],
  [
    'a huge manifest',
    packOf({ description: 'a'.repeat(140_000) }),
    'pet.json is larger than the limit of 128 KiB',
  ],
  ['a path for an id', packOf({ id: '../up' }), '"../up" in pet.json is a path'],
  ['the built-in id', packOf({ id: 'BuiltIn' }), 'belongs to the built-in pet'],
  [
    'a sheet outside',
    packOf({ spritesheetPath: 'a/../../b.webp' }),
    '"a/../../b.webp" leads outside',
  ],
  ['an absolute sheet', packOf({ spritesheetPath: 'C:\\b.webp' }), 'leads outside'],
  ['a non-image', withSheet('<svg onload="alert(1)"/>'), 'spritesheet.webp is not an image'],
  ['an LFS pointer', withSheet(LFS_POINTER), 'spritesheet.webp is a Git LFS pointer'],
  ['half a WebP', withSheet(SHEET.subarray(0, -10)), 'spritesheet.webp is cut short'],
  ['half a PNG', withSheet(PNG.subarray(0, 999)), 'spritesheet.webp is cut short'],
  ['a huge image', withSheet(await image(8200, 200)), 'spritesheet.webp is too large at 8200x200'],
  ['a tiny image', withSheet(await image(1, 1)), 'spritesheet.webp is too small'],
];

describe.each([
  ['folder', (sandbox, files) => writeFolder(sandbox, 'wrapper', files)],
  ['zip', async (sandbox, files) => sandbox.write('wrapper.zip', await zipOf(files))],
  [
    'zip with a wrapper folder',
    async (sandbox, files) => sandbox.write('a.zip', await zipOf(inFolder('wrapper', files))),
  ],
])('a %s', (_, write) => {
  test.each(accepted)('installs with %s', async (_, files, expected) => {
    const { sandbox, folders } = useFolders();
    const { petId } = await run(installPath(folders, await write(sandbox, files)));
    expect(inspectPet(folders, petId).info).toMatchObject({
      broken: false,
      bundled: false,
      ...expected,
    });
  });

  test.each(refused)('is refused with %s, and leaves nothing', async (_, files, message) => {
    const { sandbox, folders } = useFolders();
    expect(await failureOf(installPath(folders, await write(sandbox, files)))).toContain(message);
    expect(contentsOf(folders.installed)).toEqual([]);
  });
});

describe('a zip', () => {
  const renamed = async (name) => {
    const zip = await zipOf({ ...packOf(), ['X'.repeat(name.length)]: 'text' });
    return Buffer.from(zip.toString('latin1').replaceAll('X'.repeat(name.length), name), 'latin1');
  };
  /** Overwrites a field of the last entry in the central directory. */
  const forged = async (offset, value) => {
    const zip = await zipOf(packOf());
    zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
    return zip;
  };
  const manyFiles = Object.fromEntries(
    Array.from({ length: 499 }, (_, index) => [`${index}.txt`, '']),
  );

  test('keeps its licence and credits, and drops everything else', async () => {
    const { folders } = useFolders();
    const files = {
      ...packOf({ author: 'A. Painter' }),
      LICENSE: 'CC-BY',
      '.DS_Store': '',
      'run.sh': '',
    };
    await run(
      installZip(folders, await zipOf({ ...inFolder('m', files), '__MACOSX/m/._pet.json': '' })),
    );
    expect(contentsOf(`${folders.installed}/mochi`)).toEqual([
      'LICENSE',
      'pet.json',
      'spritesheet.webp',
    ]);
    expect(readFileSync(`${folders.installed}/mochi/pet.json`, 'utf8')).toContain('A. Painter');
  });

  test.each([
    ['an entry that climbs out', () => renamed('../../evil'), '../../evil leads outside'],
    ['one that climbs by backslash', () => renamed('..\\evil.txt'), '../evil.txt leads outside'],
    ['an absolute entry', () => renamed('/tmp/evil'), '/tmp/evil leads outside'],
    [
      'a link',
      () => zipOf({ ...packOf(), link: '..' }, { link: 0o120777 }),
      'link is a symbolic link',
    ],
    ['two names alike', () => zipOf({ ...packOf(), 'PET.json': '{}' }), 'PET.json twice'],
    [
      'two pets',
      () => zipOf({ ...inFolder('a', packOf()), ...inFolder('b', packOf()) }),
      'several pets (a, b)',
    ],
    ['501 entries', () => zipOf({ ...packOf(), ...manyFiles }), 'over the limit of 500'],
    ['a bomb', () => forged(24, 2 ** 30), 'spritesheet.webp is larger than the limit of 100 MiB'],
    ['a bomb that hides its size', () => forged(24, 10), 'spritesheet.webp is damaged'],
    ['a wrong checksum', () => forged(16, 1), 'spritesheet.webp is damaged'],
    ['no zip inside', () => Buffer.from('<html>'), 'not a valid zip'],
  ])('is refused with %s, and leaves nothing', async (_, make, message) => {
    const { sandbox, folders } = useFolders();
    const before = contentsOf(sandbox.root);
    expect(await failureOf(installZip(folders, await make()))).toContain(message);
    expect(contentsOf(sandbox.root)).toEqual(before);
  });

  test('over the size limit is refused', async () => {
    const { sandbox, folders } = useFolders();
    truncateSync(sandbox.write('big.zip', ''), 2 ** 32);
    expect(await failureOf(installPath(folders, sandbox.path('big.zip')))).toContain(
      'limit of 50 MiB',
    );
  });
});

test.each([
  ['spritesheet.webp', 'elsewhere/a.webp', 'spritesheet.webp'],
  ['art', 'elsewhere', 'art/a.webp'],
])('a folder whose %s is a link is refused', async (link, target, spritesheetPath) => {
  const { sandbox, folders } = useFolders();
  sandbox.write('elsewhere/a.webp', SHEET);
  const folder = writeFolder(sandbox, 'pack', packOf({ spritesheetPath }, {}));
  symlinkSync(sandbox.path(target), `${folder}/${link}`);
  expect(await failureOf(installPath(folders, folder))).toContain(
    `${spritesheetPath} is a symbolic link`,
  );
});

describe('an installed pet', () => {
  const install = async (folders, files) => run(installZip(folders, await zipOf(files)));

  test('is replaced by a good pack, and not by a bad one', async () => {
    const { folders } = useFolders();
    await install(folders, packOf());
    await install(folders, withSheet(PNG, { displayName: 'New' }));
    await expect(install(folders, withSheet('junk', { displayName: 'Bad' }))).rejects.toThrow(
      'not an image',
    );
    expect(inspectPet(folders, 'mochi').info).toMatchObject({ displayName: 'New', broken: false });
    expect(contentsOf(folders.installed)).toEqual([
      'mochi',
      'mochi/pet.json',
      'mochi/spritesheet.png',
    ]);
  });

  test('loses its old licence to a replacement, and keeps the files of the user’s', async () => {
    const { sandbox, folders } = useFolders();
    await install(folders, { ...packOf(), LICENSE: 'For the old art' });
    sandbox.write('pets/mochi/drafts/pet.json', 'Mine');
    await install(folders, packOf());
    expect(contentsOf(`${folders.installed}/mochi`)).toEqual([
      'drafts',
      'drafts/pet.json',
      'pet.json',
      'spritesheet.webp',
    ]);
  });

  describe.each([
    ['before', 'Old', ['.replaced-mochi']],
    ['after', 'New', ['.replaced-mochi', 'mochi']],
  ])('whose replacement was killed %s the new folder moved in', (_, displayName, names) => {
    function useKilled() {
      const { sandbox, folders } = useFolders();
      for (const name of names)
        writeFolder(
          sandbox,
          `pets/${name}`,
          packOf({ displayName: name === 'mochi' ? 'New' : 'Old' }),
        );
      return folders;
    }

    test('is whole, and can be replaced', async () => {
      const folders = useKilled();
      expect(inspectPets(folders).slice(2)).toMatchObject([
        { info: { id: 'mochi', displayName, broken: false } },
      ]);
      await install(folders, packOf());
      expect(readdirSync(folders.installed)).toEqual(['mochi']);
    });

    test('stays removed', async () => {
      const folders = useKilled();
      await run(removePet(folders, 'mochi', DEFAULT_SETTINGS));
      expect(contentsOf(folders.installed)).toEqual([]);
    });
  });

  test('is whole after many installs at once', async () => {
    const { folders } = useFolders();
    await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        install(folders, withSheet(index % 2 ? PNG : SHEET)),
      ),
    );
    expect(inspectPet(folders, 'mochi').info.broken).toBe(false);
    expect(contentsOf(folders.installed).filter((name) => !name.startsWith('mochi'))).toEqual([]);
  });

  test('that is a link is never written through, and removing it keeps its target', async () => {
    const { sandbox, folders } = useFolders();
    await install(folders, packOf({ id: 'other' }));
    symlinkSync(writeFolder(sandbox, 'studio', packOf()), `${folders.installed}/mochi`);
    await expect(install(folders, withSheet(PNG))).rejects.toThrow('is a link');
    await run(removePet(folders, 'mochi', DEFAULT_SETTINGS));
    expect(contentsOf(sandbox.path('studio'))).toEqual(['pet.json', 'spritesheet.webp']);
  });

  test('hides a bundled pet with its id until it is removed', async () => {
    const { folders } = useFolders();
    await install(folders, packOf({ id: 'shipped' }));
    expect(inspectPets(folders).map(({ info }) => info.bundled)).toEqual([true, false]);
    await run(removePet(folders, 'shipped', DEFAULT_SETTINGS));
    expect(inspectPets(folders).map(({ info }) => info.bundled)).toEqual([true, true]);
    expect(contentsOf(folders.installed)).toEqual([]);
  });

  test.each([
    ['shipped', 'ships with OpenPets'],
    ['../bundled', 'no such pet'],
  ])('is all that can be removed: not %s', async (id, message) => {
    const { folders } = useFolders();
    expect(await failureOf(removePet(folders, id, DEFAULT_SETTINGS))).toContain(message);
    expect(inspectPets(folders)).toHaveLength(2);
  });

  test('clears away what a crashed install left', async () => {
    const { sandbox, folders } = useFolders();
    utimesSync(writeFolder(sandbox, 'pets/.scratch-crashed', packOf()), 0, 0);
    expect(inspectPets(folders)).toHaveLength(2);
    await install(folders, packOf());
    expect(contentsOf(folders.installed)).toEqual([
      'mochi',
      'mochi/pet.json',
      'mochi/spritesheet.webp',
    ]);
  });
});

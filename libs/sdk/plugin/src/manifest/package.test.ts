import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { MANIFEST, pluginFolder } from '../../test/plugin-folder.ts';
import { effectiveConfig } from '../values.ts';
import { readPackage } from './package.ts';
import { checkManifest } from './schema.ts';

const problemsOf = (folder) =>
  Object.fromEntries(readPackage(folder, 'en').problems?.map((p) => [p.path, p.message]) ?? []);

const picture = (width, height, format) =>
  sharp({ create: { width, height, channels: 4, background: 'red' } })
    .toFormat(format)
    .toBuffer();

it('lists every problem by its JSON path', () => {
  const folder = pluginFolder({
    id: 'No',
    name: ' ',
    version: 'v1',
    sdkVersion: '2.0.0',
    runtime: undefined,
    entry: 'gone.js',
    colour: 'red',
    permissions: ['storage', 'fly', 'storage'],
    configSchema: {
      size: { type: 'number', max: 5, default: 9 },
      'pick-one': { type: 'select' },
      items: { type: 'list', itemSchema: { at: { type: 'time', default: '25:00' } } },
    },
    assets: { icons: { bell: 'bell.png' }, videos: {} },
  });
  expect(problemsOf(folder)).toEqual({
    '$.id': expect.stringContaining('3 to 64'),
    '$.name': 'must not be empty',
    '$.version': expect.stringContaining('semantic'),
    '$.sdkVersion': expect.stringContaining('3.x.y'),
    '$.runtime': 'is missing',
    '$.entry': 'gone.js does not exist',
    '$.colour': 'is not a known field',
    '$.permissions[1]': expect.stringContaining('"fly", which is not a permission'),
    '$.permissions[2]': 'repeats "storage"',
    '$.configSchema.size.default': 'must be at most 5',
    '$.configSchema["pick-one"].options': 'is needed for type select',
    '$.configSchema.items.itemSchema.at.default': expect.stringContaining('a time'),
    '$.assets.icons.bell': 'bell.png does not exist',
    '$.assets.videos': 'is not a known field',
  });
});

it.each(['auth', 'ai', 'files', 'voice:listen', 'clipboard', 'ui:panel', 'ui:session', 'secrets'])(
  'refuses the permission %s by name',
  (name) => {
    expect(problemsOf(pluginFolder({ permissions: [name] }))).toEqual({
      '$.permissions[0]': expect.stringContaining(`the permission "${name}"`),
    });
  },
);

it('refuses panels, and hosts that its permissions do not cover', () => {
  const network = { hosts: ['example.com', 'localhost:8080', '*.example.com'] };
  const panels = { a: 'a.html' };
  expect(problemsOf(pluginFolder({ permissions: ['network'], network, panels }))).toEqual({
    '$.network.hosts[1]': 'needs the permission "network:local"',
    '$.network.hosts[2]': expect.stringContaining('one exact host'),
    '$.panels': expect.stringContaining('"ui:panel"'),
  });
  expect(problemsOf(pluginFolder({ network: { hosts: ['example.com'] } }))).toEqual({
    '$.network.hosts[0]': 'needs the permission "network"',
  });
});

describe('files', () => {
  it.each(['../a.svg', '/etc/a.svg', 'art/../../a.svg', 'C:/a.svg', 'art\\a.svg'])(
    'refuses the path %s',
    (path) => {
      expect(problemsOf(pluginFolder({ assets: { svgs: { a: path } } }))).toEqual({
        '$.assets.svgs.a': expect.stringContaining('inside the plugin’s folder'),
      });
    },
  );

  it('refuses a link that leaves the folder, and follows one that stays', () => {
    const folder = pluginFolder({ entry: 'inner.js', assets: { svgs: { a: 'art/a.svg' } } });
    writeFileSync(join(folder, '../project/a.svg'), '<svg/>');
    symlinkSync('../project', join(folder, 'art'));
    symlinkSync('index.js', join(folder, 'inner.js'));
    expect(problemsOf(folder)).toEqual({ '$.assets.svgs.a': expect.stringContaining('leaves') });
  });

  it('checks sizes, types and the measures of a sprite', async () => {
    const sprite = { frameWidth: 32, frameHeight: 32, frames: 2, durationMs: 200 };
    const assets = {
      images: { fine: 'fine.png', disguised: 'text.png' },
      sprites: { fine: { ...sprite, path: 'two.webp' }, short: { ...sprite, path: 'one.webp' } },
    };
    const folder = pluginFolder(
      { assets },
      {
        'index.js': ' '.repeat(1024 * 1024 + 1),
        'fine.png': await picture(8, 8, 'png'),
        'text.png': 'not a picture',
        'two.webp': await picture(64, 32, 'webp'),
        'one.webp': await picture(32, 32, 'webp'),
      },
    );
    expect(problemsOf(folder)).toEqual({
      '$.entry': 'index.js is larger than 1 MiB',
      '$.assets.images.disguised': 'text.png is not a PNG image',
      '$.assets.sprites.short': 'one.webp is 32x32 pixels, but its frames make 64x32',
    });
  });

  it('reads a manifest with a BOM, tabs and CRLF', () => {
    const text = `\ufeff${JSON.stringify(MANIFEST, null, '\t').replaceAll('\n', '\r\n')}`;
    const { value } = readPackage(pluginFolder({}, { 'openpets.plugin.json': text }));
    expect(value.manifest.id).toBe('test.sample');
  });

  it.each([
    ['', 'is not JSON'],
    ['[]', 'must be of type object'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'UTF-8'],
    [' '.repeat(65_537), 'larger than 64 KiB'],
    ['['.repeat(20_000) + ']'.repeat(20_000), 'nests past 128'],
  ])('names the cause for unreadable manifest %#', (text, cause) => {
    const folder = pluginFolder({}, { 'openpets.plugin.json': text });
    expect(problemsOf(folder)).toEqual({ $: expect.stringContaining(cause) });
  });
});

it('translates by locale, then language, then English, and reports a missing key', () => {
  const locales = {
    'locales/en.json': '{"name": "Tea", "about": "Brews"}',
    'locales/pt.json': '{"name": "Chá", "about": ""}',
  };
  const folder = pluginFolder({ name: '$t:name', description: '$t:about' }, locales);
  expect(readPackage(folder, 'pt-BR').value.manifest).toMatchObject({
    name: 'Chá',
    description: 'Brews',
  });
  expect(problemsOf(pluginFolder({ name: '$t:nope' }, locales))).toEqual({
    '$.name': expect.stringContaining('"nope"'),
  });
});

it('names the key of a locale that holds no string', () => {
  expect(problemsOf(pluginFolder({}, { 'locales/en.json': '{"tea": {"hot": "Hot"}}' }))).toEqual({
    $: 'in locales/en.json, $.tea must be of type string',
  });
});

it('takes a locale by its script', () => {
  const locales = {
    'locales/en.json': '{"name": "Tea"}',
    'locales/zh-Hans.json': '{"name": "红茶"}',
    'locales/zh-Hant.json': '{"name": "紅茶"}',
  };
  const folder = pluginFolder({ name: '$t:name' }, locales);
  const names = ['zh-CN', 'zh-TW'].map((locale) => readPackage(folder, locale).value.manifest.name);
  expect(names).toEqual(['红茶', '紅茶']);
});

describe('settings', () => {
  const { configSchema } = checkManifest({
    ...MANIFEST,
    assets: { sounds: { gong: 'gong.ogg' } },
    configSchema: {
      sound: { type: 'sound', default: 'gong' },
      pace: { type: 'select', options: ['slow', 'fast'], default: 'slow' },
      minutes: { type: 'number', default: 30 },
      line: { type: 'text', default: 'Hello' },
    },
  }).value;

  it('offer the plugin’s own sounds, and take plain strings as options', () => {
    expect(configSchema[0].options.at(-1)).toEqual({ value: 'gong', label: 'gong' });
    expect(configSchema[1].options[1]).toEqual({ value: 'fast', label: 'fast' });
  });

  it('go back to their defaults when emptied, save a text or a sound', () => {
    const emptied = { sound: null, pace: '', minutes: null, line: '' };
    expect(effectiveConfig(configSchema, emptied)).toEqual({ pace: 'slow', minutes: 30, line: '' });
  });
});

describe('any manifest', () => {
  const seeded = { seed: 7, numRuns: 300 };

  it('gets problems under just the fields that were spoiled', () => {
    const wrong = fc
      .jsonValue()
      .filter((value) => typeof value !== 'string' && value !== 3 && !Array.isArray(value));
    const spoiled = fc.dictionary(fc.constantFrom(...Object.keys(MANIFEST)), wrong, { minKeys: 1 });
    fc.assert(
      fc.property(spoiled, (changes) => {
        const paths = checkManifest({ ...MANIFEST, ...changes }).problems.map(({ path }) => path);
        expect(new Set(paths)).toEqual(new Set(Object.keys(changes).map((key) => `$.${key}`)));
      }),
      seeded,
    );
  });

  it('gets a verdict, never a crash, whatever its settings hold', () => {
    const types = ['text', 'number', 'select', 'multiSelect', 'list', 'date', 'sound'];
    const fieldOf = (itemSchema) =>
      fc.record(
        {
          type: fc.constantFrom(...types),
          default: fc.jsonValue({ maxDepth: 1 }),
          min: fc.integer(),
          max: fc.integer(),
          options: fc.array(fc.record({ value: fc.string(), label: fc.string() }), {
            maxLength: 2,
          }),
          itemSchema,
        },
        { requiredKeys: ['type'] },
      );
    const field = fieldOf(fc.record({ inner: fieldOf(fc.constant({})) }));
    fc.assert(
      fc.property(field, (setting) => {
        const { value, problems } = checkManifest({ ...MANIFEST, configSchema: { setting } });
        if (value)
          expect(value.configSchema).toMatchObject([{ id: 'setting', type: setting.type }]);
        else for (const { path } of problems) expect(path).toMatch(/^\$\.configSchema\.setting/);
      }),
      seeded,
    );
  });

  it('names no entry outside its folder', () => {
    const part = fc.constantFrom('..', '.', '', 'a', 'C:', '..\\a', '...');
    fc.assert(
      fc.property(fc.array(part), (parts) => {
        const { value } = checkManifest({ ...MANIFEST, entry: [...parts, 'x.js'].join('/') });
        const escapes = parts.some((name) => ['..', '', 'C:', '..\\a'].includes(name));
        expect(value === undefined).toBe(escapes);
      }),
      seeded,
    );
  });
});

import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { snapshot, useHome } from '../test/home.ts';
import type { JsonDocument } from './index.ts';
import { receiptPath } from './receipts.ts';

const NAME = '.agent/deep/settings.json';
const isOurs = (item: unknown) => String(item).startsWith('ours');
const install = (json: JsonDocument) => json.setItems(['hooks', 'Stop'], isOurs, ['ours']);
const remove = (json: JsonDocument) => json.setItems(['hooks', 'Stop'], isOurs, []);

function useSettings(original?: string) {
  const home = useHome();
  if (original !== undefined) home.sandbox.write(NAME, original);
  const edit = (change: (json: JsonDocument) => void) =>
    home.apply(home.files.editJson(home.json(NAME), change));
  const userEdits = (from: string | RegExp, to: string) =>
    home.sandbox.write(NAME, home.sandbox.read(NAME)?.replace(from, to) ?? '');
  return { ...home, edit, userEdits, read: () => home.sandbox.read(NAME) };
}

test.each([
  undefined,
  '',
  ' \r\n',
  '\uFEFF',
  '// only a comment',
  '{}',
  '{ "hooks": {} }\n',
  '{\n  "hooks": {\n    "Stop": [ ]\n  }\n}\n',
  '\uFEFF{\r\n\t"n": 1.50, // kept\r\n}',
])('the home is as it was, folders and modes included, starting from %j', async (original) => {
  const { sandbox, edit, read } = useSettings(original);
  const before = snapshot(sandbox.home);
  await edit(install);
  await edit((json) => json.setItems(['hooks', 'Stop'], isOurs, ['ours 1', 'ours 2']));
  expect(read()).toContain('ours 2');
  await edit(remove);
  expect(snapshot(sandbox.home)).toEqual(before);
  expect(readdirSync(sandbox.path('.openpets/receipts'))).toEqual([]);
});

test.each([
  [undefined, '{\n  "hooks": {\n    "Stop": [\n      "ours"\n    ]\n  }\n}\n'],
  [
    '{\r  "hooks": {\r    "Stop": []\r  }\r}',
    '{\r  "hooks": {\r    "Stop": [\r      "ours"\r    ]\r  }\r}',
  ],
  [
    '{\n  "hooks": { "Stop": [\n    /* none */\n  ] }\n}',
    '{\n  "hooks": { "Stop": [\n    /* none */\n    "ours"\n  ] }\n}',
  ],
  ['{"a":1}', '{"a":1,"hooks":{"Stop":["ours"]}}'],
  [
    '\uFEFF{\r\n\t"a": 1 // note\r\n}',
    '\uFEFF{\r\n\t"a": 1, // note\r\n\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t"ours"\r\n\t\t]\r\n\t}\r\n}',
  ],
  ['{\n  "hooks": { "Stop": ["x",], },\n}', '{\n  "hooks": { "Stop": ["x", "ours",], },\n}'],
])("our entry is written in the file's own style: %j", async (original, expected) => {
  const { edit, read } = useSettings(original);
  await edit(install);
  expect(read()).toBe(expected);
});

test('after the user has edited the file, only our part goes', async () => {
  const { edit, read, userEdits } = useSettings('{\n  "theme": "dark",\n  "hooks": {}\n}\n');
  await edit(install);
  userEdits('dark', 'light');
  await edit(remove);
  expect(read()).toBe('{\n  "theme": "light",\n  "hooks": {}\n}\n');
});

test('a file and containers that we made stay once the user has put something in them', async () => {
  const { edit, read, userEdits } = useSettings();
  await edit(install);
  userEdits('"ours"', '"ours",\n      "theirs"');
  await edit(remove);
  expect(read()).toBe('{\n  "hooks": {\n    "Stop": [\n      "theirs"\n    ]\n  }\n}\n');
});

test('a comment beside our entry stays', async () => {
  const { edit, read, userEdits } = useSettings('{"hooks": {"Stop": [\n  "a" // first\n]}}');
  await edit(install);
  userEdits('"ours"', '"ours" // second');
  await edit(remove);
  expect(read()).toBe('{"hooks": {"Stop": [\n  "a" // first\n  // second\n]}}');
});

test('a file that the user started afresh is theirs, whatever we did before', async () => {
  const { edit, read, userEdits } = useSettings();
  await edit(install);
  userEdits(/[^]+/, '{ "hooks": { } }');
  await edit(install);
  await edit(remove);
  expect(read()).toBe('{ "hooks": { } }');
});

test('an entry of ours that was there from the start goes too', async () => {
  const { edit, read } = useSettings('{ "hooks": { "Stop": ["ours, older", "x"] }, "a": 1 }');
  await edit(install);
  await edit(remove);
  expect(read()).toBe('{ "hooks": { "Stop": ["x"] }, "a": 1 }');
});

test("someone else's entry that we were told to replace comes back", async () => {
  const original = '{ "servers": { "openpets": { "url" : "x" /* theirs */ } } }';
  const { edit, read } = useSettings(original);
  await edit((json) => json.set(['servers', 'openpets'], { args: [] }, { displace: true }));
  await edit((json) => json.set(['servers', 'openpets', 'args'], ['--pet']));
  expect(read()).not.toContain('theirs');
  await edit((json) => json.remove(['servers', 'openpets']));
  expect(read()).toBe(original);
});

test.each([
  ['{\n  "hooks": {\n    "Stop": []\n  }\n}\n', '{\n  "hooks": {\n    "Stop": []\n  }\n}\n'],
  ['{"a":1}', '{"a":1,"hooks":{"Stop":[]}}'],
])(
  "with our data folder deleted, whatever may be the user's stays: %j",
  async (original, expected) => {
    const { sandbox, edit, read } = useSettings(original);
    chmodSync(sandbox.path(NAME), 0o600);
    await edit(install);
    rmSync(sandbox.path('.openpets'), { recursive: true });
    await edit((json) => json.setItems(['hooks', 'Stop'], isOurs, ['ours, newer']));
    await edit(remove);
    expect(read()).toBe(expected);
  },
);

test('a file that we made stays, empty, once the user has moved it behind a link', async () => {
  const { sandbox, files, json, apply, edit, read } = useSettings();
  await edit(install);
  renameSync(sandbox.path(NAME), sandbox.path('kept.json'));
  symlinkSync(sandbox.path('kept.json'), sandbox.path(NAME));
  await apply(files.editJson(json(NAME), remove), { followSymlinks: true });
  expect(read()).toBe('{}\n');
});

test('what we displaced stays with its own file when a link is pointed at another', async () => {
  const { sandbox, files, json, apply } = useHome();
  const link = sandbox.path('link.json');
  const editThrough = (name, change) => {
    rmSync(link, { force: true });
    symlinkSync(sandbox.path(name), link);
    return apply(files.editJson(json('link.json'), change), { followSymlinks: true });
  };
  for (const name of ['a', 'b']) {
    sandbox.write(name, `{"server":"${name}"}`);
    await editThrough(name, (doc) => doc.set(['server'], 'ours', { displace: true }));
  }
  await editThrough('a', (doc) => doc.remove(['server']));
  expect(sandbox.read('a')).toBe('{"server":"a"}');

  // The link gives way to a copy of the file.
  rmSync(link);
  cpSync(sandbox.path('b'), link);
  await apply(files.editJson(json('link.json'), (doc) => doc.remove(['server'])));
  expect(sandbox.read(link)).toBe('{"server":"b"}');
});

test('a file that was read, edited in a plan and then changed is each time read as it is', async () => {
  const { files, json, userEdits } = useSettings('{"a": 1}');
  const read = () => Effect.runSync(files.readJson(json(NAME), (reader) => reader.get([])));
  expect(read()).toEqual({ a: 1 });
  Effect.runSync(files.editJson(json(NAME), install));
  expect(read()).toEqual({ a: 1 });
  userEdits('1', '2');
  expect(read()).toEqual({ a: 2 });
});

test("a folder that we made goes with its last file, and the user's empty one stays", async () => {
  const { sandbox, files, apply } = useHome();
  mkdirSync(sandbox.path('theirs'));
  const before = snapshot(sandbox.home);
  const owned = ['theirs/ours/a.md', 'theirs/ours/rules/b.md'].map((name) => ({
    path: sandbox.path(name),
  }));
  for (const file of owned) await apply(files.writeOwned(file, 'ours'));
  for (const file of owned) await apply(files.removeOwned(file));
  expect(snapshot(sandbox.home)).toEqual(before);
});

test.each([undefined, '', '\uFEFF', '# Mine'])(
  'a Markdown file is as it was: %j',
  async (original) => {
    const { sandbox, files, apply } = useHome();
    const markers = { start: '<!-- S -->', end: '<!-- E -->' };
    const file = { path: sandbox.path('notes.md') };
    if (original !== undefined) sandbox.write(file.path, original);
    await apply(files.setBlock(file, markers, 'ours'));
    expect(await Effect.runPromise(files.readBlock(file, markers))).toBe('ours');
    await apply(files.removeBlock(file, markers));
    expect(sandbox.read(file.path)).toBe(original);
  },
);

test.each([
  ['\n', false],
  ['theirs', true],
])('a file that ours took the place of comes back: %j', async (original, displace) => {
  const { sandbox, files, apply } = useHome();
  const file = { path: sandbox.write('rules.md', original) };
  chmodSync(file.path, 0o664);
  const before = snapshot(sandbox.home);
  await apply(files.writeOwned(file, 'ours', { displace }));
  await apply(files.writeOwned(file, 'ours, newer'));
  await apply(files.removeOwned(file));
  expect(snapshot(sandbox.home)).toEqual(before);
});

test('a version 1 receipt is understood', async () => {
  const { sandbox, machine, edit, read } = useSettings(
    '{"hooks":{"Stop":["ours"]},"server":"ours"}',
  );
  const stored = receiptPath(machine, sandbox.path(NAME));
  cpSync(new URL('../fixtures/receipt-v1.json', import.meta.url), stored);
  await edit((json) => {
    remove(json);
    json.remove(['server']);
  });
  expect(read()).toBe('{"hooks":{ },"server":"theirs"}');
});

test('any other text keeps its BOM through an edit and its reverse', async () => {
  const { sandbox, files, apply } = useHome();
  const file = { path: sandbox.write('a.yml', '\uFEFFmine: 1\n') };
  await apply(files.editText(file, (text) => `ours: 1\n${text}`));
  expect(sandbox.read(file.path)).toBe('\uFEFFours: 1\nmine: 1\n');
  await apply(files.editText(file, (text) => text.replace('ours: 1\n', '')));
  expect(sandbox.read(file.path)).toBe('\uFEFFmine: 1\n');
});

import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { VERSION } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { globalFolder } from './config-files.ts';
import { opencode } from './index.ts';

conformance(opencode, { test, expect });

function trialWith(files: Record<string, string | object>, scope: 'user' | 'project' = 'user') {
  const trial = new Trial(opencode, { scope });
  onTestFinished(() => trial.dispose());
  const folder = scope === 'user' ? join(trial.home, '.config', 'opencode') : trial.project;
  const write = (name: string, content: string | object) =>
    trial.write(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  for (const [name, content] of Object.entries(files)) write(name, content);

  const text = (name: string) => readFileSync(join(folder, name), 'utf8');
  const ourPlugin = `${join(trial.home, '.openpets', 'runtime', 'opencode')}/dist/index.js`;
  return { trial, folder, write, text, ourPlugin, read: (name: string) => parse(text(name)) };
}

test("each entry joins the list that counts, and no list of the user's is hidden", async () => {
  const files = {
    'config.json': '{ "plugin": ["dead"], "instructions": ["mine.md"] }',
    'opencode.json': '{ "plugin": ["mine"] }',
    'opencode.jsonc': '// Mine\r\n{ "theme": "dark", }\r\n',
  };
  const { trial, folder, read, text, ourPlugin } = trialWith(files);
  await trial.run('connect');

  expect(read('config.json')).toEqual({
    plugin: ['dead'],
    instructions: ['mine.md', join(folder, 'openpets.md')],
  });
  expect(read('opencode.json')).toEqual({ plugin: ['mine', ourPlugin] });
  expect(Object.keys(read('opencode.jsonc'))).toEqual(['theme', 'mcp']);

  await trial.run('remove');
  expect(Object.keys(files).map(text)).toEqual(Object.values(files));
});

test('an entry that a later list has hidden is moved there, with its options', async () => {
  const { trial, write, read, ourPlugin } = trialWith({});
  await trial.run('connect');
  const options = { excludeReactions: ['success'] };
  write('opencode.json', { ...read('opencode.json'), plugin: [[ourPlugin, options]] });
  expect((await trial.detect()).status).toBe('installed');

  write('opencode.jsonc', { plugin: ['mine'] });
  expect(await trial.detect()).toMatchObject({
    status: 'needs-update',
    reason: expect.stringContaining('opencode.jsonc'),
  });
  await trial.run('connect', { pet: 'otus' });
  expect(read('opencode.jsonc').plugin).toEqual(['mine', [ourPlugin, { pet: 'otus', ...options }]]);
  expect(read('opencode.json').plugin).toBeUndefined();
  expect(await trial.detect()).toMatchObject({ status: 'installed', pet: 'otus' });
});

test('doctor warns when our list hides one that the user began afterwards', async () => {
  const { trial, write } = trialWith({ 'opencode.jsonc': {} });
  await trial.run('connect');
  write('opencode.json', { plugin: ['mine'] });
  expect((await trial.detect()).findings).toContainEqual(
    expect.objectContaining({ level: 'warning', message: expect.stringContaining('hides') }),
  );
});

test.each(
  [
    '@open-pets/opencode',
    ['@open-pets/opencode@3.3.0', { pet: 'cat' }],
    'file:///Applications/OpenPets.app/app.asar.unpacked/node_modules/@open-pets/opencode/dist/plugin.js',
  ].map((plugin) => [plugin]),
)("the existing OpenPets' %j is replaced, or removed", async (plugin) => {
  const command = ['npx', '-y', '@open-pets/cli@3.3.0', 'mcp'];
  const config = {
    plugin: ['a', plugin, 'b'],
    mcp: { openpets: { type: 'local', command, environment: { A: '1' } } },
  };
  const { trial, write, read, ourPlugin } = trialWith({ 'opencode.jsonc': config });
  expect((await trial.detect()).status).toBe('needs-update');
  await trial.run('remove');
  // No receipt says who made `mcp`, so it may be the user's.
  expect(read('opencode.jsonc')).toEqual({ plugin: ['a', 'b'], mcp: {} });

  write('opencode.jsonc', config);
  await trial.run('connect');
  expect(read('opencode.jsonc')).toMatchObject({
    plugin: ['a', ourPlugin, 'b'],
    mcp: { openpets: { enabled: true, environment: { A: '1' } } },
  });
});

test("someone else's server is a conflict, and comes back after --force and remove", async () => {
  const config = '{ "mcp": { "openpets": { "type": "remote", "url": "http://localhost" } } }';
  const { trial, text } = trialWith({ 'opencode.json': config, 'opencode.jsonc': {} });
  expect((await trial.detect()).status).toBe('conflict');
  await expect(trial.run('connect')).rejects.toMatchObject({
    remedy: expect.stringContaining('--force'),
  });
  await trial.run('connect', { force: true });
  await trial.run('remove');
  expect(text('opencode.json')).toBe(config);
});

test('a project names the home folder by variable, in the file that it already has', async () => {
  const { trial, read, text } = trialWith({ 'opencode.json': { plugin: ['mine'] } }, 'project');
  await trial.run('connect', { pet: 'otus' });
  const runtime = '{env:HOME}/.openpets/runtime';
  expect(read('opencode.json')).toEqual({
    plugin: ['mine', [`${runtime}/opencode/dist/index.js`, { pet: 'otus' }]],
    mcp: {
      openpets: {
        type: 'local',
        command: ['node', `${runtime}/mcp.cjs`, '--agent', 'opencode', '--pet', 'otus'],
        enabled: true,
      },
    },
    instructions: ['.opencode/openpets.md'],
  });
  expect(text('.opencode/openpets.md')).toMatch(
    /^<!-- OPENPETS:START -->\n[^]+OPENPETS:END -->\n$/,
  );
});

test('on Windows a project is refused, since its home variable would break the config', async () => {
  const context = trialWith({}, 'project').trial.context();
  const onWindows = { ...context, machine: { ...context.machine, platform: 'win32' as const } };
  await expect(Effect.runPromise(opencode.plan(onWindows, 'connect'))).rejects.toMatchObject({
    remedy: expect.stringContaining('--global'),
  });
});

test.each([
  ['XDG_CONFIG_HOME', join('moved', 'opencode', 'opencode.json')],
  ['OPENCODE_CONFIG_DIR', join('moved', 'opencode.json')],
])('%s moves the global files', async (variable, expected) => {
  const { trial } = trialWith({});
  const { steps } = await trial.plan('connect', { env: { [variable]: join(trial.home, 'moved') } });
  expect(steps[0].file.path).toBe(join(trial.home, expected));
});

test('on Windows too the global folder is in .config, and not in APPDATA', () => {
  const machine = { platform: 'win32', home: 'C:\\z', env: { APPDATA: 'C:\\Roaming' } };
  expect(globalFolder({ machine })).toBe('C:\\z\\.config\\opencode');
});

test('each mode is read back as it was written', async () => {
  const { trial, read } = trialWith({});
  trial.write(join(trial.bin, 'npm'), '#!/bin/sh\necho independent\n', 0o755);
  for (const mode of ['local', 'bundled', 'published'] as const) {
    await trial.run('connect', { mode });
    expect(await trial.detect()).toMatchObject({ status: 'installed', mode });
  }
  expect(read('opencode.json').plugin).toEqual([`@open-pets/opencode@${VERSION}`]);
});

test('a list of the wrong kind is refused with its file and line', async () => {
  const { trial } = trialWith({ 'opencode.json': '{\n  "plugin": "mine"\n}' });
  expect(await trial.detect()).toMatchObject({
    status: 'invalid',
    reason: expect.stringMatching(/opencode\.json.*2/),
  });
});

test('a linked config is refused, naming the link and its target', async () => {
  const { trial, folder } = trialWith({ 'opencode.json': {} });
  const target = join(trial.home, 'dotfiles', 'opencode.json');
  trial.write(target, '{}');
  rmSync(join(folder, 'opencode.json'));
  symlinkSync(target, join(folder, 'opencode.json'));
  await expect(trial.run('connect')).rejects.toMatchObject({
    message: expect.stringContaining(target),
  });
  expect(readFileSync(target, 'utf8')).toBe('{}');
});

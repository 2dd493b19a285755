import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { zedFolder } from './folder.ts';
import { zed } from './index.ts';

conformance(zed, { test, expect });

const EARLIER = { command: 'npx', args: ['-y', '@open-pets/mcp@3.3.0', '--pet', 'cat'] };
const withEntry = (openpets: unknown) => JSON.stringify({ context_servers: { openpets } }, null, 2);

function useSettings(text: string) {
  const trial = new Trial(zed);
  onTestFinished(() => trial.dispose());
  const path = join(trial.home, '.config', 'zed', 'settings.json');
  trial.write(path, text);
  const read = () => readFileSync(path, 'utf8');
  return { trial, path, read, entry: () => parse(read()).context_servers.openpets };
}

test.each([
  ['linux', {}, '/h/.config/zed'],
  ['freebsd', { XDG_CONFIG_HOME: '/x' }, '/x/zed'],
  ['linux', { XDG_CONFIG_HOME: '/x', FLATPAK_XDG_CONFIG_HOME: '/f' }, '/f/zed'],
  ['linux', { XDG_CONFIG_HOME: 'relative', FLATPAK_XDG_CONFIG_HOME: '' }, '/h/.config/zed'],
  ['darwin', { XDG_CONFIG_HOME: '/x' }, '/h/.config/zed'],
  ['win32', { APPDATA: 'C:\\Roaming' }, 'C:\\Roaming\\Zed'],
] as const)('on %s with %j, the settings are in %s', (platform, env, folder) => {
  expect(zedFolder({ platform, home: '/h', env })).toBe(folder);
});

test('comments, trailing commas and other servers survive, and the file is published by claim', async () => {
  const original = `// See https://example.test/docs
{
  "context_servers": {
    "other": { "url": "https://example.test" }, // theirs
  },
  "ui_font_size": 16,
}
`;
  const { trial, read, entry } = useSettings(original);
  const { steps } = await trial.run('connect');
  expect(steps).toMatchObject([{ file: { publish: 'claim' } }]);
  expect(Object.keys(entry())).toEqual(['command', 'args']);
  expect(read().replace(/ {4}"openpets": [^]+?\n {4}},\n/, '')).toBe(original);
  await trial.run('remove');
  expect(read()).toBe(original);
});

test('a correction strips remote execution, and keeps the environment and the timeout', async () => {
  const kept = { env: { A: 'b' }, timeout: 5 };
  const { trial, entry } = useSettings(withEntry({ ...EARLIER, ...kept, remote: true }));
  expect(await trial.detect()).toMatchObject({ status: 'needs-update', pet: 'cat' });
  await trial.run('connect');
  expect(entry()).toEqual({ command: trial.context().node, args: expect.any(Array), ...kept });
});

test.each([
  [{ remote: true }, 'needs-update'],
  [{ remote: false, enabled: true, source: 'custom', env: {} }, 'installed'],
  [{ enabled: false }, 'disabled'],
  [{ args: undefined }, 'conflict'],
  [{ enabled: 'no' }, 'invalid'],
  [{ env: { A: 1 } }, 'invalid'],
  [{ timeout: -1 }, 'invalid'],
  [{ url: 'https://example.test' }, 'invalid'],
])('our entry with %j is %s', async (fields, status) => {
  const { trial, path, entry } = useSettings('');
  await trial.run('connect');
  trial.write(path, withEntry({ ...entry(), ...fields }));
  expect((await trial.detect()).status).toBe(status);
});

test('a disabled entry is turned on only by force', async () => {
  const { trial, entry } = useSettings(withEntry({ ...EARLIER, enabled: false, timeout: 5 }));
  await expect(trial.run('connect')).rejects.toMatchObject({
    remedy: expect.stringContaining('--force'),
  });
  await trial.run('connect', { force: true });
  expect((await trial.detect()).status).toBe('installed');
  expect(entry().timeout).toBe(5);
});

test.each([{ url: 'https://example.test' }, { settings: {} }, { command: 'other', args: [] }])(
  "someone else's %j under our name needs force, and comes back on removal",
  async (theirs) => {
    const { trial, read, entry } = useSettings(withEntry(theirs));
    await expect(trial.run('connect')).rejects.toThrow("someone else's");
    expect((await trial.plan('remove')).steps).toEqual([]);
    await trial.run('connect', { force: true });
    expect(Object.keys(entry())).toEqual(['command', 'args']);
    await trial.run('remove');
    expect(read()).toBe(withEntry(theirs));
  },
);

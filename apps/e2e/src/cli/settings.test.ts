import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

const FILE = '.openpets/settings.json';

async function appFindings(sandbox) {
  const { app } = JSON.parse((await sandbox.openpets(['doctor', '--json'])).stdout);
  return app.findings.filter(({ message }) => message.includes('settings.json'));
}

test('one bad value costs only that setting, is named, and stays until it is set', async () => {
  const sandbox = useSandbox();
  const good = { hideProjectNames: true, defaultPetId: 'bolt' };
  const stored = { version: 1, ...good, petScale: 'big', fromANewerRelease: 1 };
  sandbox.write(FILE, JSON.stringify(stored));
  const host = await sandbox.startHost();

  expect(await host.call('settings.update', { soundEnabled: true })).toEqual({
    ...DEFAULT_SETTINGS,
    ...good,
    soundEnabled: true,
  });
  expect(JSON.parse(sandbox.read(FILE))).toEqual({ ...stored, soundEnabled: true });
  expect(await appFindings(sandbox)).toMatchObject([
    { level: 'warning', message: expect.stringContaining('"petScale"') },
  ]);

  await host.call('settings.update', { petScale: 1 });
  expect(await appFindings(sandbox)).toEqual([]);
});

test.each([
  ['{ "version": 1, "hideProjectNames": "yes" }', 'warning'],
  ['{ "version": 1, "hideProjectNames": true, }', 'error'],
  ['{ "version": 2, "hideProjectNames": true }', 'error'],
])('project names are hidden while the file holds %s', async (text, level) => {
  const sandbox = useSandbox();
  sandbox.write(FILE, text);
  const host = await sandbox.startHost();
  const event = { agent: 'claude', session: 'a', project: 'merger', kind: 'prompt' };
  await host.call('session.event', { ...event, at: Date.now() });

  const { stdout } = await sandbox.openpets(['sessions', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ project: null }]);
  expect(await appFindings(sandbox)).toMatchObject([
    { level, message: expect.stringContaining('roject names are hidden') },
  ]);
});

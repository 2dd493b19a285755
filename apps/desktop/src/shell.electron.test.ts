// Needs Electron's binary and a display: `npm run test:desktop`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, Sandbox, waitFor } from '@open-pets/testing';
import { _electron } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { intersection } from './decisions/geometry.ts';
import { footprint } from './decisions/layout.ts';

/** Given no path, Playwright would load the `electron` package, which downloads. */
function electronBinary() {
  const folder = join(DIST, '..', 'node_modules', 'electron');
  return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
}

async function useShell({ welcomed = true, places = {} } = {}) {
  const sandbox = new Sandbox();
  const { DISPLAY = '', XAUTHORITY = '', SystemRoot = '' } = process.env;
  const discovery = join(sandbox.root, 'run', 'openpets', 'ipc.json');
  Object.assign(sandbox.env, {
    DISPLAY,
    XAUTHORITY,
    SystemRoot,
    OPENPETS_DISCOVERY_FILE: discovery,
  });
  onTestFinished(() => sandbox.dispose());
  sandbox.write('.openpets/settings.json', JSON.stringify({ version: 1, welcomed }));
  sandbox.write('.openpets/places.json', JSON.stringify({ version: 1, places }));

  const host = await sandbox.startHost();
  const executablePath = process.env.OPENPETS_ELECTRON || electronBinary();
  const args = [join(DIST, 'desktop')];
  const app = await _electron.launch({ executablePath, args, env: sandbox.env });
  const child = app.process();
  onTestFinished(() => app.close().catch(() => undefined));

  const windows = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()
        .filter((window) => window.isVisible())
        .map((window) => ({
          id: window.id,
          url: window.webContents.getURL(),
          bounds: window.getBounds(),
          onTop: window.isAlwaysOnTop(),
          focused: window.isFocused(),
        })),
    );
  const pets = async () => (await windows()).filter(({ url }) => url.includes('/pet?'));
  const firstPet = await waitFor('a pet', async () => (await pets())[0]);
  const page = app.windows().find((each) => each.url().includes('/pet?'));
  const report = (session, kind, fields = {}) =>
    host.call('session.event', { agent: 'claude', session, kind, at: Date.now(), ...fields });
  return { host, app, child, windows, pets, firstPet, page, report };
}

const placeOf = ({ bounds }) => ({ x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height });

it('shows the pet on top without taking focus, in a page that has no Node', async () => {
  const { firstPet, page, report } = await useShell();
  expect(firstPet).toMatchObject({ onTop: true, focused: false });
  expect(await page.evaluate('[typeof require, typeof openpetsDesktop]')).toEqual([
    'undefined',
    'object',
  ]);
  expect(await page.evaluate('window.open("about:blank")')).toBe(null);

  await report('a', 'wait', { need: 'approval' });
  await expect.poll(() => page.getAttribute('[data-pet]', 'data-reaction')).toBe('waiting');
});

it('opens the Control Center on a first run', async () => {
  const { windows } = await useShell({ welcomed: false });
  const urls = async () => (await windows()).map(({ url }) => url);
  await expect.poll(urls).toContainEqual(expect.stringContaining('#/integrations'));
});

it('gives six pooled pets a window each, apart, for as long as their sessions last', async () => {
  const { host, pets, report } = await useShell();
  const sessions = [...'abcdef'];
  await host.call('settings.update', { petPoolEnabled: true });
  for (const session of sessions) await report(session, 'prompt');
  await expect.poll(pets).toHaveLength(sessions.length + 1);

  const boxes = (await pets()).map((pet) => footprint(placeOf(pet), 0.75));
  for (const box of boxes) expect(boxes.filter((other) => intersection(box, other))).toEqual([box]);

  for (const session of sessions) await report(session, 'end');
  await expect.poll(pets).toHaveLength(1);
});

it('opens where it was left, until the positions are reset', async () => {
  const place = { x: 300, y: 600 };
  const { host, pets, firstPet } = await useShell({ places: { '@default': place } });
  expect(placeOf(firstPet)).toEqual(place);
  await host.call('host.reset-position');
  await expect.poll(async () => placeOf((await pets())[0]).x).toBeGreaterThan(place.x);
});

it('makes a new window after a crash of the page', async () => {
  const { app, pets, firstPet } = await useShell();
  await app.evaluate(
    ({ BrowserWindow }, id) => BrowserWindow.fromId(id).webContents.forcefullyCrashRenderer(),
    firstPet.id,
  );
  await expect.poll(async () => (await pets()).map(({ id }) => id !== firstPet.id)).toEqual([true]);
});

it('tells the page of a suspend, and leaves when the host does', async () => {
  const { host, app, child, page } = await useShell();
  await page.evaluate('openpetsDesktop.onPause((paused) => { window.paused = paused; })');
  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
  await expect.poll(() => page.evaluate('window.paused')).toBe(true);

  await host.call('host.stop');
  await expect.poll(() => child.exitCode).toBe(0);
});

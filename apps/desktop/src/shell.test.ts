// Runs the built shell against a real host. It says nothing of what Electron itself does.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, vi } from 'vitest';
import { desk, electron, notifications, windows } from '../test/electron-stand-in.ts';

const PET = { x: 80, y: 320, width: 160, height: 200 };

const pets = () => [...windows].filter(({ url }) => url.includes('/pet?'));
const centers = () => [...windows].filter(({ url }) => url.includes('/?ticket='));
const pick = (label) => desk.trayMenu.find((item) => item.label === label).click();

it.runIf(process.platform === 'linux')('runs from a first start to quitting', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
  const require = createRequire(join(DIST, 'desktop', 'main.cjs'));
  require.cache[require.resolve('electron')] = { exports: electron, loaded: true };
  require('./main.cjs');

  await expect.poll(() => [pets().length, centers().length]).toEqual([1, 1]);
  const [pet] = pets();
  pet.hear('hit-areas', [PET], 'https://example.com/');
  expect(pet.visible).toBe(false);
  pet.hear('hit-areas', [PET]);
  expect(pet).toMatchObject({ visible: true, shape: [PET], bounds: { x: 1600, y: 520 } });

  pet.hear('start-drag');
  desk.pointer = { x: -600, y: -100 };
  await expect.poll(() => pet.bounds).toMatchObject({ x: 1000, y: 420 });
  pet.hear('end-drag');
  await expect
    .poll(() => host.call('places.list'))
    .toEqual({ places: { '@default': { x: 1160, y: 940 } } });

  pet.webContents.emit('render-process-gone');
  await expect.poll(() => pets().map((each) => each === pet)).toEqual([false]);
  const [reopened] = pets();
  reopened.hear('hit-areas', [PET]);
  expect(reopened.bounds).toEqual(pet.bounds);
  electron.powerMonitor.emit('suspend');
  expect(reopened.webContents.send).toHaveBeenLastCalledWith('pause', true);

  const report = (change) =>
    host.call('session.event', { agent: 'claude', session: 'a', at: Date.now(), ...change });
  pick('A pet for each session');
  await report({ kind: 'wait', need: 'approval' });
  await expect.poll(() => [pets().length, notifications.size]).toEqual([2, 1]);
  await report({ kind: 'end' });
  await expect.poll(() => [pets().length, notifications.size]).toEqual([1, 0]);

  for (const startedAgain of ['second-instance', 'activate']) {
    centers()[0].destroy();
    electron.app.emit(startedAgain);
    await expect.poll(centers).toHaveLength(1);
  }

  pick('Quit OpenPets');
  expect((await host.child.finished).code).toBe(0);
  await expect.poll(() => electron.app.exit.mock.calls[0]).toEqual([]);
});

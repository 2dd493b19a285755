import { waitFor } from '@open-pets/testing';
import { expect, it } from 'vitest';
import { launchInspected, startShell, useDesktop } from '../test/shell.ts';
import { bottom, contains, intersection, length, middleOf, minus } from './decisions/geometry.ts';

const MANIFEST = {
  manifestVersion: 3,
  runtime: 'javascript',
  sdkVersion: '3.0.0',
  version: '1.0.0',
  id: 'walker',
  name: 'Walker',
  entry: 'index.js',
  permissions: ['commands', 'events', 'pet:move', 'pets:read', 'status'],
};

/** Each command makes one call, and then leaves in the status line what the plugin has seen. */
const SOURCE = `export const register = (api) => api.register({ async start(ctx) {
  const { pet } = ctx;
  const calls = {
    hop: () => pet.moveBy({ x: -1000, y: 0 }),
    up: () => pet.moveTo({ x: 300, y: 100 }, { durationMs: 200 }),
    home: () => pet.moveToHome(),
    heavy: () => pet.physics({ gravity: true }),
    follow: () => pet.followCursor({ enabled: true, lag: 0 }),
    escape: () => ctx.pets.get('bolt').moveTo({ x: -5000, y: -5000 }, { durationMs: 200 }),
    nothing() {},
  };
  const heard = new Set();
  for (const name of ['pet:hover', 'pet:dragStart', 'pet:dragEnd', 'power:charging', 'screen:locked']) {
    ctx.events.on(name, (payload) => heard.add([name, ...Object.values(payload)].join(' ')));
  }
  let count = 0;
  for (const [id, call] of Object.entries(calls)) {
    await ctx.commands.register({ id, title: id }, async () => {
      await call();
      const { x, y } = (await pet.getState()).position;
      await ctx.status.set([++count, x, y, ...heard].join());
    });
  }
  await ctx.status.set('0');
} });`;

/** Returns what runs one of the plugin's commands, and gives its report. */
async function addPlugin(sandbox, host) {
  sandbox.write('walker/openpets.plugin.json', JSON.stringify(MANIFEST));
  sandbox.write('walker/index.js', SOURCE);
  const added = await sandbox.openpets(['plugin', 'add', sandbox.path('walker'), '--yes']);
  expect(added).toMatchObject({ code: 0 });

  let count = 0;
  const report = () =>
    waitFor('the plugin', async () => {
      const { plugins } = await host.call('plugins.list');
      const status = plugins.find(({ id }) => id === 'walker').surface?.status;
      const [number, x, y, ...heard] = status?.text.split(',') ?? [];
      return Number(number) === count && { position: { x: Number(x), y: Number(y) }, heard };
    });
  await report();
  return async (command) => {
    count += 1;
    await host.call('plugins.pick', { pluginId: 'walker', entryId: `command:${command}` });
    return report();
  };
}

async function startWithPlugin(desktop) {
  const shell = await startShell(desktop);
  return { shell, run: await addPlugin(desktop.sandbox, shell.host), pet: await shell.pet() };
}

it('is moved by a plugin, which hears of the user’s hand', async () => {
  const desktop = await useDesktop();
  await desktop.run('xdotool', 'mousemove', 0, 0);
  const { run, pet } = await startWithPlugin(desktop);
  const home = await pet.bounds();

  await run('hop');
  await expect.poll(() => pet.bounds()).toEqual({ ...home, x: home.x - 160 });
  expect((await run('up')).position).toEqual({ x: 300, y: 100 });
  await expect.poll(async () => (await pet.box()).y).toBe(108);
  await run('home');
  await expect.poll(() => pet.bounds()).toEqual(home);

  const pointer = { x: 400, y: 300 };
  await desktop.run('xdotool', 'mousemove', pointer.x, pointer.y);
  await run('follow');
  await expect
    .poll(async () => length(minus(middleOf(await pet.box()), pointer)))
    .toBeLessThan(200);
  expect(contains(await pet.box(), pointer)).toBe(false);
  await run('heavy');
  await expect.poll(async () => bottom(await pet.bounds())).toBe(bottom(home));

  await pet.drag({ x: -100, y: -300 });
  await expect.poll(async () => bottom(await pet.bounds())).toBe(bottom(home));
  await expect
    .poll(async () => (await run('nothing')).heard)
    .toEqual(['pet:hover default', 'pet:dragStart default', 'pet:dragEnd default']);
});

it('stays for a wait and for reduced motion, and never leaves its terminal', async () => {
  const desktop = await useDesktop();
  const terminal = await desktop.openTerminal('sleep 600', '-geometry', '100x40+200+200');
  const { shell, run, pet } = await startWithPlugin(desktop);
  const { position } = await run('nothing');

  await shell.send('api', { kind: 'wait', need: 'approval' });
  await pet.page.locator('[data-badge]').waitFor();
  expect((await run('hop')).position).toEqual(position);
  await pet.page.emulateMedia({ reducedMotion: 'reduce' });
  await shell.send('api', { kind: 'end' });
  await pet.page.locator('[data-badge]').waitFor({ state: 'detached' });
  expect((await run('hop')).position).toEqual(position);
  await pet.page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(async () => (await run('hop')).position.x).toBeLessThan(position.x);

  await shell.send('web', { kind: 'prompt', pet: 'bolt', pid: terminal.pid });
  const bolt = await shell.pet('bolt');
  const room = await desktop.bounds(terminal.window);
  await expect.poll(async () => contains(room, await bolt.box())).toBe(true);
  await run('escape');
  await expect.poll(async () => length(minus(await bolt.box(), room))).toBeLessThan(50);
  const body = await bolt.box();
  expect(intersection(body, room)).toEqual(body);
});

// A test cannot pull the plug or lock the screen, so the events are raised inside the shell.
it('watches the machine only while a plugin listens', async () => {
  const { sandbox } = await useDesktop();
  const host = await sandbox.startHost();
  const app = await launchInspected(sandbox);
  await app.firstWindow();
  const listeners = () => app.evaluate(({ powerMonitor }) => powerMonitor.listenerCount('on-ac'));
  expect(await listeners()).toBe(0);

  const run = await addPlugin(sandbox, host);
  await expect.poll(listeners).toBe(1);
  for (const event of ['on-battery', 'lock-screen']) {
    await app.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
  }
  await expect
    .poll(async () => (await run('nothing')).heard.sort())
    .toEqual(['power:charging false', 'screen:locked']);
  await sandbox.openpets(['plugin', 'disable', 'walker']);
  await expect.poll(listeners).toBe(0);
});

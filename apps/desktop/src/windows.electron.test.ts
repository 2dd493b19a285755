import { readFileSync } from 'node:fs';
import { findElectron } from '@open-pets/testing/desktop';
import { expect, it, onTestFinished } from 'vitest';
import { WALLPAPER, coloursIn, launchInspected, startShell, useDesktop } from '../test/shell.ts';
import { intersection, plus } from './decisions/geometry.ts';

it('runs as an ordinary user, with its pages in a sandbox that has no Node', async () => {
  const desktop = await useDesktop();
  const shell = await startShell(desktop);
  const { page } = await shell.pet();
  expect(await desktop.run('id', '-u')).not.toBe('0');
  const [renderer] = await shell.renderers();
  const status = readFileSync(`/proc/${renderer}/status`, 'utf8');
  expect(status).toMatch(/^Seccomp:\t2$/m);
  // Chromium's sandbox gives it a process namespace of its own, and so one more id.
  const ids = (text) => /^NSpid:(.*)/m.exec(text)[1].match(/\d+/g).length;
  expect(ids(status)).toBeGreaterThan(ids(readFileSync('/proc/self/status', 'utf8')));

  expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
    'undefined',
    'undefined',
  ]);
  expect(await page.evaluate('window.open("about:blank")')).toBe(null);
});

it('shows only the desktop above and beside a list that fills its window', async () => {
  const desktop = await useDesktop();
  const shell = await startShell(desktop);
  for (const name of 'abcdefgh') await shell.send(name, { kind: 'prompt' });
  const pet = await shell.pet();
  await pet.click();
  await pet.hover('.panel-head');
  const [{ y }, list] = [await pet.bounds(), await pet.box('.panel')];
  const beside = { x: list.x - 4, y, width: 1, height: 60 };
  const above = { x: list.x + 100, y, width: 1, height: list.y - y };
  const inside = { x: list.x + 100, y: list.y + 2, width: 1, height: 1 };
  await expect.poll(() => coloursIn(desktop, inside)).not.toEqual([WALLPAPER]);
  for (const area of [beside, above]) {
    expect(new Set(await coloursIn(desktop, area))).toEqual(new Set([WALLPAPER]));
  }
});

it('opens the Control Center on a first run, and again at `openpets open`', async () => {
  const desktop = await useDesktop({}, { welcomed: false });
  await startShell(desktop);
  const centers = () => desktop.windows('--name', 'Control Center');
  await expect.poll(async () => (await centers()).includes(await desktop.focused())).toBe(true);
  await desktop.run('xdotool', 'key', 'alt+F4');
  await expect.poll(centers).toEqual([]);
  expect((await desktop.sandbox.openpets(['open'])).stdout).toBe('');
  await expect.poll(centers).toHaveLength(1);
});

it('stays on the desktop after `start --detach` has returned', async () => {
  const desktop = await useDesktop();
  const env = { OPENPETS_ELECTRON: findElectron().binary };
  onTestFinished(async () => void (await desktop.sandbox.openpets(['stop'])));
  const { code, stdout } = await desktop.sandbox.openpets(['start', '--detach'], { env });
  expect([code, stdout]).toEqual([0, 'OpenPets is running. Run "openpets stop" to end it.\n']);
  await expect.poll(() => desktop.windows('--name', 'pet: builtin')).toHaveLength(1);
});

it('gives pooled pets a window each and one renderer, and brings all back from a crash', async () => {
  const desktop = await useDesktop({ width: 1920 }, { petPoolEnabled: true });
  const shell = await startShell(desktop);
  const sessions = [...'abcdef'];
  for (const name of sessions) await shell.send(name, { kind: 'prompt' });
  const boxes = [await (await shell.pet()).box()];
  for (const { petId } of await shell.host.sessions())
    boxes.push(await (await shell.pet(petId)).box());
  for (const box of boxes) expect(boxes.filter((other) => intersection(box, other))).toEqual([box]);

  const windows = await shell.petWindows();
  const renderers = await shell.renderers();
  expect([windows.length, renderers.length]).toEqual([7, 1]);
  process.kill(renderers[0], 'SIGKILL');
  const newWindows = async () => (await shell.petWindows()).filter((id) => !windows.includes(id));
  await expect.poll(newWindows).toHaveLength(7);

  for (const name of sessions) await shell.send(name, { kind: 'end' });
  await expect.poll(() => shell.petWindows()).toHaveLength(1);
});

it.each([1, 1.5])('keeps a requested pet in its moving terminal, at scale %d', async (scale) => {
  const desktop = await useDesktop({ scale, width: 1920, height: 1200 });
  const terminal = await desktop.openTerminal('sleep 600', '-geometry', '130x50+30+30');
  const shell = await startShell(desktop);
  await shell.send('api', { kind: 'prompt', pet: 'bolt', pid: terminal.pid });
  const pet = await shell.pet('bolt');
  const isInside = async () => {
    const body = await pet.box();
    const part = intersection(body, await desktop.bounds(terminal.window));
    return part?.width === body.width && part.height === body.height;
  };
  await expect.poll(isInside).toBe(true);

  const before = await pet.bounds();
  await desktop.run('xdotool', 'windowmove', terminal.window, 30 + 600, 30 + 150);
  await expect.poll(() => pet.bounds()).toMatchObject(plus(before, { x: 600, y: 150 }));

  const left = (await desktop.bounds(terminal.window)).x;
  await pet.drag({ x: -1000, y: 0 });
  await expect.poll(async () => (await pet.box()).x).toBeLessThan(left + 60);
  expect(await isInside()).toBe(true);
});

it('shows the wallpaper round a pet, with a compositor and after that has gone', async () => {
  const desktop = await useDesktop({ compositor: false });
  const shell = await startShell(desktop);
  await shell.send('api', { kind: 'wait', need: 'approval' });

  /** The pet and its bubble are there, the corners of its box are clear, and little is black. */
  async function looksCutOut(pet) {
    const body = await pet.box();
    const inBody = await coloursIn(desktop, body);
    const inWindow = await coloursIn(desktop, await pet.bounds());
    const share = (colours, wanted) =>
      colours.filter((each) => each === wanted).length / colours.length;
    return {
      corners: [inBody.at(-body.width), inBody.at(-1)],
      petIsDrawn: share(inBody, WALLPAPER) < 0.7,
      bubbleIsDrawn:
        share(await coloursIn(desktop, await pet.box('[data-bubble]')), '#ffffff') > 0.5,
      isBlack: share(inWindow, '#000000') > 0.002,
    };
  }
  const cutOut = {
    corners: [WALLPAPER, WALLPAPER],
    petIsDrawn: true,
    bubbleIsDrawn: true,
    isBlack: false,
  };

  const bare = await shell.pet();
  await expect.poll(() => looksCutOut(bare)).toEqual(cutOut);
  const compositor = await desktop.startCompositor();
  const blended = await shell.pet('builtin', bare);
  await expect.poll(() => looksCutOut(blended)).toEqual(cutOut);
  // A later window joins a renderer that is running already.
  await shell.send('web', { kind: 'wait', need: 'approval', pet: 'bolt' });
  const later = await shell.pet('bolt');
  await expect.poll(() => looksCutOut(later)).toEqual(cutOut);
  compositor.process.kill();
  const bareAgain = await shell.pet('builtin', blended);
  await expect.poll(() => looksCutOut(bareAgain)).toEqual(cutOut);
});

// Nothing can suspend a test's machine, so the event is raised inside the shell's main process.
it('tells the page of a suspend and of the wake after it', async () => {
  const { sandbox } = await useDesktop();
  await sandbox.startHost();
  const app = await launchInspected(sandbox);
  const page = await app.firstWindow();
  await page.locator('[data-animation]').waitFor();
  await page.evaluate('openpetsDesktop.onPause((paused) => { window.paused = paused; })');
  for (const [event, paused] of [
    ['suspend', true],
    ['resume', false],
  ]) {
    await app.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
    await expect.poll(() => page.evaluate('window.paused')).toBe(paused);
  }
});

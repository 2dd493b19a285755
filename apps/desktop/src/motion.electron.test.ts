import sharp from 'sharp';
import { expect, it } from 'vitest';
import { coloursIn, startShell, useDesktop } from '../test/shell.ts';
import { middleOf } from './decisions/geometry.ts';

/** A run is soon over, so the page keeps every animation that it plays from now on. */
async function recordAnimations({ page }) {
  await page.locator('canvas').evaluate((canvas) => {
    window.played = new Set();
    const keep = () => window.played.add(canvas.dataset.animation);
    new MutationObserver(keep).observe(canvas, { attributes: true });
  });
  return () => page.evaluate('[...played]');
}

it('runs the way that it is carried, and strolls once that is turned on', async () => {
  const desktop = await useDesktop();
  const shell = await startShell(desktop);
  const pet = await shell.pet();
  await pet.hover();
  await desktop.run('xdotool', 'mousedown', 1);
  for (const [x, way] of [
    [600, 'left'],
    [800, 'right'],
  ]) {
    await desktop.run('xdotool', 'mousemove', x, 700);
    await pet.page.locator(`[data-animation=running-${way}]`).waitFor();
  }
  await desktop.run('xdotool', 'mouseup', 1);
  await expect.poll(() => desktop.sandbox.read('.openpets/places.json')).toContain('@default');
  await desktop.run('xdotool', 'mousemove', 0, 0);
  const [dropped, stored] = [await pet.bounds(), desktop.sandbox.read('.openpets/places.json')];

  const played = await recordAnimations(pet);
  await shell.host.call('settings.update', { petStrollEnabled: true });
  await expect.poll(async () => Math.abs((await pet.bounds()).x - dropped.x)).toBeGreaterThan(50);
  const { x, y } = await pet.bounds();
  expect(y).toBe(dropped.y);
  await expect.poll(played).toContain(x < dropped.x ? 'running-left' : 'running-right');
  expect(desktop.sandbox.read('.openpets/places.json')).toBe(stored);
});

it('looks toward a pointer that is near, with a version 2 sheet', async () => {
  const desktop = await useDesktop({}, { defaultPetId: 'owl' });
  // Each cell is one colour, whose red is its number in the sheet.
  const cells = Buffer.from(Array.from({ length: 88 }, (_, cell) => [cell, 200, 0, 255]).flat());
  const sheet = sharp(cells, { raw: { width: 8, height: 11, channels: 4 } });
  const picture = await sheet.resize(1536, 2288, { kernel: 'nearest' }).png().toBuffer();
  desktop.sandbox.write('.openpets/pets/owl/sheet.png', picture);
  desktop.sandbox.write('.openpets/pets/owl/pet.json', '{"spritesheetPath": "sheet.png"}');
  const pet = await (await startShell(desktop)).pet('owl');
  const middle = middleOf(await pet.box());

  // The pointer keeps moving, since a pet loses interest in one that lies still.
  let jiggle = 1;
  const rowAndColumnFor = async (x, y) => {
    await desktop.run('xdotool', 'mousemove', middle.x + x + (jiggle *= -1), middle.y + y);
    const [colour] = await coloursIn(desktop, { ...middle, width: 1, height: 1 });
    const cell = parseInt(colour.slice(1, 3), 16);
    return [Math.floor(cell / 8), cell % 8];
  };
  await expect.poll(() => rowAndColumnFor(0, -250)).toEqual([9, 0]);
  // A window that has had the pointer must not go on reporting where it saw it last.
  await pet.hover();
  await expect.poll(() => rowAndColumnFor(-250, 0)).toEqual([10, 4]);
  await expect.poll(async () => (await rowAndColumnFor(-900, 0))[0]).toBe(0);
});

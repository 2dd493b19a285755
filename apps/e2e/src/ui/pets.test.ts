import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DIST } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ZipFile } from 'yazl';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const SHEET = readFileSync(join(DIST, 'pets/otus/spritesheet.webp'));
const NAME = '<b>Mochi</b>';

function zipped(sheet = SHEET) {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(JSON.stringify({ id: 'mochi', displayName: NAME })), 'pet.json');
  zip.addBuffer(sheet, 'spritesheet.webp');
  zip.end();
  return buffer(zip.outputStream);
}

describe.skipIf(lacks('chromium'))('Control Center: Pets', () => {
  const start = useProduct();

  test('a zip is installed, made the default and removed; a bad one is refused by name', async () => {
    const { open } = await start();
    const pet = await open('pet');
    const page = await open('control-center', '#/pets');
    const upload = (bytes: Buffer) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'mochi.zip', mimeType: 'application/zip', buffer: bytes });

    await page.getByRole('button', { name: 'Add a pet' }).click();
    await upload(await zipped(Buffer.from('not a picture')));
    expect(await page.getByRole('dialog').getByRole('alert').innerText()).toContain(
      'spritesheet.webp',
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    await upload(await zipped());
    await page.getByText(`Installed ${NAME} (mochi).`).waitFor();

    await page.getByLabel('Search pets').fill('MOCH');
    await expect.poll(() => attributes(page, 'data-gallery-pet')).toEqual(['mochi']);
    await page.getByLabel('Show').selectOption('Thinking');
    await page.locator('[data-gallery-pet] [data-animation=review]').waitFor();
    await page.getByRole('button', { name: `Make default: ${NAME}` }).click();
    await expect.poll(() => attributes(pet, 'data-pet')).toEqual(['mochi']);
    expect(await pet.locator('[data-label]').innerText()).toBe(NAME);

    await page.getByRole('button', { name: `Remove ${NAME}` }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await page.getByText('No pet matches').waitFor();
    await expect.poll(() => attributes(pet, 'data-pet')).toEqual(['builtin']);
  });

  test('pets come from a folder and from Codex; one that cannot be drawn has a stand-in', async () => {
    const { sandbox, host, open } = await start({ reducedMotion: 'reduce' });
    sandbox.write('.codex/pets/from-codex/pet.json', '{}');
    sandbox.write('.codex/pets/from-codex/spritesheet.webp', SHEET);
    sandbox.write('folder/pet.json', '{ "id": "fragile" }');
    sandbox.write('folder/spritesheet.webp', SHEET);
    const page = await open('control-center', '#/pets');

    await page.getByRole('button', { name: 'Add a pet' }).click();
    await page.getByRole('button', { name: 'Import' }).click();
    await page.getByText('Imported from-codex.').waitFor();
    await page.getByLabel('Folder or zip').fill('~/folder');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('Give the full path');
    await page.getByLabel('Folder or zip').fill(sandbox.path('folder'));
    await page.keyboard.press('Enter');
    await expect
      .poll(() => attributes(page, 'data-gallery-pet'))
      .toEqual(expect.arrayContaining(['from-codex', 'fragile']));

    // The header still reads well, so only a decoder can tell.
    sandbox.write('.openpets/pets/fragile/spritesheet.webp', Buffer.from(SHEET).fill(0xff, 40));
    const pet = await open('pet');
    const picture = (id: string) =>
      pet.locator(`[data-pet=${id}] [data-animation]`).evaluate(async (canvas) => {
        // The element gets its picture a moment after it is drawn.
        while (canvas.toDataURL() === canvas.cloneNode().toDataURL()) {
          await new Promise(requestAnimationFrame);
        }
        return canvas.toDataURL();
      });
    const builtIn = await picture('builtin');
    await host.call('settings.update', { defaultPetId: 'fragile' });
    expect(await picture('fragile')).toBe(builtIn);
  });

  test('the built-in pet is marked as the default when the chosen one has gone', async () => {
    const sandbox = useSandbox();
    sandbox.write('.openpets/settings.json', '{ "version": 1, "defaultPetId": "gone" }');
    const page = await (await start({}, sandbox)).open('control-center', '#/pets');
    expect(await attributes(page, 'data-gallery-pet', '.chosen')).toEqual(['builtin']);
  });

  test('the catalog is read only when asked, in pages, and an install shows its progress', async () => {
    const zip = await zipped();
    const requests: string[] = [];
    let down = true;
    let finishDownload: () => void;
    const server = createServer(({ url, headers }, response) => {
      requests.push(url);
      const origin = `http://${headers.host}`;
      if (down) return response.writeHead(503).end();
      if (url === '/catalog')
        return response.end(
          JSON.stringify({ version: 3, pages: [`${origin}/first`, `${origin}/second`] }),
        );
      if (url === '/thumbnail') return response.end(SHEET);
      if (url === '/zip') {
        response.writeHead(200, { 'content-length': zip.length }).write(zip.subarray(0, -100));
        return (finishDownload = () => response.end(zip.subarray(-100)));
      }
      const id = url.slice(1);
      const pet = {
        id,
        displayName: id,
        description: 'A pet.',
        zip: `${origin}/zip`,
        thumbnail: `${origin}/thumbnail`,
      };
      return response.end(JSON.stringify({ version: 3, pets: [pet] }));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');

    const { host, open } = await start();
    await host.call('settings.update', {
      catalogUrl: `http://127.0.0.1:${server.address().port}/catalog`,
    });
    const page = await open('control-center', '#/pets/catalog');
    await page.getByText('Find more pets online').waitFor();
    expect(requests).toEqual([]);

    await page.getByRole('button', { name: 'Browse the catalog' }).click();
    expect(await page.getByRole('alert').innerText()).toContain('503');
    down = false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator('[data-catalog-pet=first] img').waitFor();
    await page.getByRole('button', { name: 'Next page' }).click();
    await page.getByRole('button', { name: 'Install second' }).click();
    await page.locator('progress[value]').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    finishDownload();
    await page.locator('[data-catalog-pet=second]').getByText('Installed').waitFor();
  });
});

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DIST } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ZipFile } from 'yazl';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const SHEET = readFileSync(join(DIST, 'pets/otus/spritesheet.webp'));
const numbered = (name: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${name}${index}`);

/** A catalog with a page for each list of ids. Paths that match `faults` hang or fail. */
async function serveCatalog(pages: string[][]) {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from('{ "displayName": "Downloaded" }'), 'pet.json');
  zip.addBuffer(SHEET, 'spritesheet.webp');
  zip.end();
  const pack = await buffer(zip.outputStream);
  const faults: { hang?: RegExp; fail?: RegExp } = {};
  const hanging = new Set<string>();

  const server = createServer(({ url }, response) => {
    if (faults.hang?.test(url)) {
      hanging.add(url);
      return response.on('close', () => hanging.delete(url));
    }
    if (faults.fail?.test(url)) return response.writeHead(503).end();
    if (url.endsWith('.zip')) return response.end(pack);
    if (url.endsWith('.webp')) return response.end(SHEET);
    if (url === '/catalog') {
      return response.end(JSON.stringify({ pages: pages.map((_, page) => `/page/${page}`) }));
    }
    const pets = pages[url.split('/').at(-1)].map((id) => ({
      id,
      displayName: id,
      description: `A pet called ${id}.`,
      zip: `/${id}.zip`,
      thumbnail: `/${id}.webp`,
    }));
    return response.end(JSON.stringify({ pets }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/catalog`, faults, hanging };
}

describe.skipIf(lacks('chromium'))('Control Center: the catalog', () => {
  const start = useProduct();

  async function openCatalog(pages: string[][], faults = {}) {
    const catalog = await serveCatalog(pages);
    Object.assign(catalog.faults, faults);
    const product = await start();
    await product.host.call('settings.update', { catalogUrl: catalog.url });
    const page = await product.open('control-center', '#/pets/catalog');
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await button('Browse the catalog').click();
    const tile = (id: string) => page.locator(`[data-catalog-pet=${id}]`);
    return { ...product, ...catalog, page, button, tile };
  }

  test('searches every page, and keeps its place while you look elsewhere', async () => {
    const { page, button, tile } = await openCatalog([
      ['otter', 'cat'],
      [...numbered('dog', 30), 'sea-otter'],
    ]);
    await button('Next page').click();
    await tile('dog20').scrollIntoViewIfNeeded();
    await tile('dog20').locator('img').waitFor();
    const scrolled = () => page.evaluate(() => scrollY);
    const place = await scrolled();
    expect(place).toBeGreaterThan(0);

    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
    await page.goBack();
    await page.getByText('Page 2 of 2').waitFor();
    await expect.poll(scrolled).toBe(place);

    await page.getByLabel('Search the catalog').fill('OTTER');
    await page.keyboard.press('Enter');
    await expect.poll(() => attributes(page, 'data-catalog-pet')).toEqual(['otter', 'sea-otter']);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a page or a download that hangs can be cancelled, and one that fails tried again', async () => {
    const { page, button, tile, faults, hanging, sandbox } = await openCatalog([['cat'], ['dog']], {
      hang: /catalog/,
    });
    await button('Cancel').click();
    Object.assign(faults, { hang: /zip/, fail: /page\/1/ });
    await button('Browse the catalog').click();
    await button('Next page').click();
    expect(await page.getByRole('alert').innerText()).toContain('503');
    faults.fail = undefined;
    await button('Try again').click();

    await button('Install dog').click();
    await expect.poll(() => hanging.has('/dog.zip')).toBe(true);
    await button('Cancel installing dog').click();
    await expect.poll(() => hanging.has('/dog.zip')).toBe(false);
    expect(sandbox.read('.openpets/pets/dog/pet.json')).toBeUndefined();

    Object.assign(faults, { hang: undefined, fail: /zip/ });
    await button('Install dog').click();
    expect(await tile('dog').getByRole('alert').innerText()).toContain('503');
    faults.fail = undefined;
    await button('Try again: install dog').click();
    await tile('dog').getByText('Installed').waitFor();
  });

  test('thumbnails and downloads that hang leave the page its connections', async () => {
    const ids = numbered('pet', 12);
    const { button, tile, hanging } = await openCatalog([ids], { hang: /webp|pet[1-7]\.zip/ });
    // A browser opens six connections to a host, so the page holds none for each of these.
    await expect.poll(() => hanging.size).toBeGreaterThan(6);
    for (const id of ids.slice(1, 8)) await button(`Install ${id}`).click();
    await button('Install pet0').click();
    for (const id of ids.slice(1, 8)) await button(`Cancel installing ${id}`).click();
    await tile('pet0').getByText('Installed').waitFor();
    expect(hanging).toContain('/pet0.webp');
  });

  test('a different pet with the same id does not count as installed', async () => {
    const { page, button, tile, host, sandbox } = await openCatalog([['bolt'], ['cat']]);
    await tile('bolt').getByText('Takes the place of Bolt').waitFor();
    await button('Install bolt').click();
    await tile('bolt').getByText('Installed').waitFor();

    sandbox.write('cat/pet.json', '{}');
    sandbox.write('cat/spritesheet.webp', SHEET);
    await host.call('pets.add', { path: sandbox.path('cat') });
    await button('Next page').click();
    await button('Install cat').click();
    await page.getByText('Another pet has the id cat').waitFor();
    await tile('cat').getByText('Installed').waitFor();
    expect(sandbox.read('.openpets/pets/cat-2/pet.json')).toContain('Downloaded');
  });
});

import { once } from 'node:events';
import * as Effect from 'effect/Effect';
import * as Fiber from 'effect/Fiber';
import * as TestClock from 'effect/testing/TestClock';
import { expect, test } from 'vitest';
import { failureOf, run, useFolders } from '../test/folders.ts';
import { contentsOf, useCatalog } from '../test/packs.ts';
import { catalogPage, installFromCatalog } from './catalog.ts';

const pageWith = (zip) => JSON.stringify({ pets: [{ id: 7 }, { id: 'a', displayName: 'A', zip }] });

test('an install reads pages until it finds the pet, and reports progress', async () => {
  const { folders } = useFolders();
  const { url, requests, zip } = await useCatalog([['a'], ['b', 'c'], ['d']]);
  const progress = [];
  const installed = await run(
    installFromCatalog(folders, url, 'c', (...bytes) => progress.push(bytes)),
  );

  expect(installed.petId).toBe('c');
  expect(requests).toEqual(['/catalog.json', '/page-0.json', '/page-1.json', '/c.zip']);
  expect(progress.at(-1)).toEqual([zip.length, zip.length]);
  expect(await run(catalogPage(folders, url, 1))).toEqual({
    pageCount: 3,
    thumbnails: expect.any(Map),
    pets: [
      { id: 'b', displayName: 'B', description: 'A pet.', installed: false },
      { id: 'c', displayName: 'C', description: 'A pet.', installed: true, installedAs: 'c' },
    ],
  });
});

test('a one-page catalog works, with a relative link and a malformed entry', async () => {
  const { folders } = useFolders();
  const { url, routes } = await useCatalog([['a']]);
  routes.set('/catalog.json', pageWith('a.zip'));
  expect((await run(installFromCatalog(folders, url, 'a'))).petId).toBe('a');
});

test('a one-page catalog may be as large as 1 MiB', async () => {
  const { folders } = useFolders();
  const { url, routes } = await useCatalog([['a']]);
  routes.set('/catalog.json', pageWith('a.zip').padEnd(2 ** 20));
  expect((await run(installFromCatalog(folders, url, 'a'))).petId).toBe('a');
});

const endless = (_, response) => {
  const pour = () => response.write(Buffer.alloc(2 ** 20), (error) => error || pour());
  pour();
};

test.each([
  ['lacks the pet', '/page-0.json', '{"pets":[]}', 'no pet with the id a'],
  ['is a web page', '/catalog.json', '<html>', 'is not a pet catalog'],
  ['is itself huge', '/catalog.json', ' '.repeat(2 ** 20 + 1), 'limit of 1 MiB'],
  ['has a huge page', '/page-0.json', ' '.repeat(300_000), 'limit of 250 KiB'],
  ['links to a file', '/page-0.json', pageWith('file:///a.zip'), 'file:///a.zip is refused'],
  ['lost the zip', '/a.zip', undefined, 'status 404'],
  [
    'redirects',
    '/a.zip',
    (_, response) => response.writeHead(302, { location: '/b.zip' }).end(),
    'status 302',
  ],
  ['never stops sending', '/a.zip', endless, 'limit of 50 MiB'],
  [
    'hangs up',
    '/a.zip',
    (_, response) => response.write('PK', () => response.destroy()),
    'Could not download',
  ],
])('a catalog that %s installs nothing', async (_, path, route, message) => {
  const { folders } = useFolders();
  const { url, routes } = await useCatalog([['a', 'b']]);
  routes.set(path, route);
  expect(await failureOf(installFromCatalog(folders, url, 'a'))).toContain(message);
  expect(contentsOf(folders.installed)).toEqual([]);
});

test('a silent catalog is given up on after five seconds, and its connection closed', async () => {
  const { folders } = useFolders();
  const { url, routes } = await useCatalog([]);
  const asked = new Promise((resolve) =>
    routes.set('/catalog.json', (_, response) => resolve({ closed: once(response, 'close') })),
  );
  const waited = Effect.gen(function* () {
    const fiber = yield* Effect.forkChild(catalogPage(folders, url, 0));
    yield* Effect.promise(() => asked);
    yield* TestClock.adjust('5 seconds');
    return yield* Fiber.join(fiber);
  });
  expect(await failureOf(Effect.provide(waited, TestClock.layer()))).toContain('over 5 seconds');
  await (
    await asked
  ).closed;
});

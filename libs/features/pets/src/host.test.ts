import { rmSync } from 'node:fs';
import { SECRET_HEADER } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import { createOpenPetsClient } from 'openpets-client-v2';
import { expect, onTestFinished, test } from 'vitest';
import { SHEET, image, packOf, useCatalog, writeFolder, zipOf } from '../test/packs.ts';

/** What a page has: every view update so far, calls and files. */
async function openPage(host) {
  const url = new URL(await host.url('pet'));
  const ticket = /[\w-]{20,}/.exec(url.search + url.hash)[0];
  const redeemed = await fetch(`${url.origin}/api/ticket`, {
    method: 'POST',
    body: JSON.stringify({ ticket }),
  });
  const headers = { [SECRET_HEADER]: (await redeemed.json()).secret };
  const api = (path, init = {}) => fetch(`${url.origin}/api/${path}`, { headers, ...init });

  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const events = await api('events', { signal: closing.signal });
  let text = '';
  events.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (part) => void (text += part) }))
    .catch(() => undefined);
  const updates = () =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line).view ?? {});
  return { api, updates, view: () => Object.assign({}, ...updates()) };
}

const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

test('pets install by path, upload and catalog, and pages get their sheets', async () => {
  const sandbox = useSandbox();
  const catalog = await useCatalog([['tofu']]);
  const host = await sandbox.startHost();
  const page = await openPage(host);
  await host.call('settings.update', { catalogUrl: catalog.url });

  const path = writeFolder(sandbox, 'pack', packOf());
  expect(await host.call('pets.install-local', { path, kind: 'folder' })).toEqual({
    ok: true,
    petId: 'mochi',
    displayName: 'Mochi',
    installed: true,
  });
  const zipBase64 = (await zipOf(packOf({ id: 'sent' }))).toString('base64');
  await page.api('call/pets.install-upload', {
    method: 'POST',
    body: JSON.stringify({ zipBase64 }),
  });
  expect(catalog.requests).toEqual([]);
  await host.call('pets.install', { petId: 'tofu' });

  const installed = () =>
    page
      .view()
      .pets?.filter((pet) => !pet.bundled)
      .map((pet) => pet.id);
  await expect.poll(installed).toEqual(['mochi', 'sent', 'tofu']);
  await expect.poll(() => page.view().installs).toEqual([]);
  expect(page.updates().flatMap((update) => update.installs ?? [])).toContainEqual(
    expect.objectContaining({ petId: 'tofu', totalBytes: catalog.zip.length }),
  );
  expect(await bytesOf(await page.api('files/sheet/tofu'))).toEqual(SHEET);
  expect((await page.api('files/sheet/..%2F..%2Fpack')).status).toBe(404);

  await expect(
    host.call('pets.install-local', { path: 'pack', kind: 'folder' }),
  ).rejects.toMatchObject({ code: 'invalid_params' });
  await expect(host.call('pets.install-local', { path, kind: 'zip' })).rejects.toMatchObject({
    code: 'install_failed',
  });

  await host.call('settings.update', { defaultPetId: 'mochi' });
  await host.call('pets.remove', { petId: 'mochi' });
  await expect.poll(installed).toEqual(['sent', 'tofu']);
  expect(page.view().settings.defaultPetId).toBe('builtin');
});

test('pages get the thumbnails of listed catalog pets, if they are pictures', async () => {
  const { url, routes } = await useCatalog([['tofu', 'svg']]);
  const picture = await image(64, 64, 'png');
  routes.set('/tofu.png', picture).set('/svg.png', '<svg/>');
  const host = await useSandbox().startHost();
  const { api } = await openPage(host);
  await host.call('settings.update', { catalogUrl: url });
  expect((await api('files/thumbnail/tofu')).status).toBe(404);

  await host.call('pets.catalog', { page: 0 });
  const stateOf = async (petId) => (await host.call('pets.thumbnail', { petId })).state;
  await expect.poll(() => stateOf('tofu')).toBe('ready');
  await expect.poll(() => stateOf('svg')).toBe('absent');
  expect(await bytesOf(await api('files/thumbnail/tofu'))).toEqual(picture);
  expect((await api('files/thumbnail/svg')).status).toBe(404);
});

test('a pet that breaks gives way to the built-in one until it is mended', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const page = await openPage(host);
  const shown = () => page.view().stage?.[0].petId;
  await host.call('pets.install-local', {
    path: writeFolder(sandbox, 'pack', packOf()),
    kind: 'folder',
  });
  await host.call('settings.update', { defaultPetId: 'mochi' });
  await expect.poll(shown).toBe('mochi');

  sandbox.write('.openpets/pets/mochi/spritesheet.webp', 'junk');
  await expect.poll(shown).toBe('builtin');
  expect(page.view().problems[0].message).toMatch(
    /Mochi is broken.*spritesheet.webp is not an image/,
  );
  expect(await host.call('lease.acquire', { requestedPetId: 'mochi' })).toMatchObject({
    fallbackReason: 'pet_broken',
  });

  sandbox.write('.openpets/pets/mochi/spritesheet.webp', SHEET);
  await expect.poll(shown).toBe('mochi');
  expect(page.view().problems).toEqual([]);

  rmSync(sandbox.path('.openpets/pets/mochi'), { recursive: true });
  await expect.poll(shown).toBe('builtin');
});

test('with 500 pets a version 1 client gets a list that fits, and the command gets them all', async () => {
  const sandbox = useSandbox();
  for (let index = 100; index < 600; index++) {
    writeFolder(sandbox, `.openpets/pets/pet-${index}`, packOf({ displayName: '玲'.repeat(30) }));
  }
  const host = await sandbox.startHost();
  await host.call('settings.update', { defaultPetId: 'pet-599' });

  const client = createOpenPetsClient({ discoveryPath: `${sandbox.root}/run/openpets/ipc.json` });
  const { pets, defaultPetId } = await client.listPets();
  expect(pets.length).toBeGreaterThan(80);
  expect([pets[0].id, pets.at(-1).id, defaultPetId]).toEqual(['builtin', 'pet-599', 'pet-599']);
  expect((await sandbox.openpets(['pets'])).stdout.match(/\(pet-\d+\)/g)).toHaveLength(500);
});

test('an image shows in the bubble for its duration, and anything else is refused', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const page = await openPage(host);
  const picture = await image(40, 30, 'png');
  const path = sandbox.write('chart.png', picture);
  const bubble = () => page.view().stage?.[0].bubble;

  await host.call('pet.showMedia', {
    path,
    message: 'Look',
    clickUrl: 'myapp://open',
    durationMs: 30_000,
  });
  await expect.poll(bubble).toMatchObject({ text: 'Look', media: { clickUrl: 'myapp://open' } });
  const first = bubble().media.id;
  expect(await bytesOf(await page.api(`files/media/${first}`))).toEqual(picture);
  expect(JSON.stringify(page.updates())).not.toContain('chart');

  await host.call('pet.showMedia', { path, durationMs: 1000 });
  await expect.poll(bubble).toBeNull();

  for (const params of [
    { path: 'chart.png' },
    { path: sandbox.path('absent.png') },
    { path: sandbox.write('notes.png', 'text') },
    { path: sandbox.write('chart.txt', picture) },
    { path: sandbox.write('big.png', Buffer.concat([picture], 11 * 2 ** 20)) },
    { durationMs: 999 },
    { message: 'See /etc/hosts/now' },
    ...['http://localhost', ' JavaScript:0', 'file:///a', 'ms-msdt:a', 'C:\\a.exe', 'nothing'].map(
      (clickUrl) => ({ clickUrl }),
    ),
  ]) {
    await expect(host.call('pet.showMedia', { path, ...params })).rejects.toMatchObject({
      code: 'invalid_params',
    });
  }
});

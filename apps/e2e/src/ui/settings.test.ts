import { once } from 'node:events';
import { createServer } from 'node:net';
import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { doubleClick, focusedControl } from '../../test/input.ts';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const SWITCHES = {
  Speech: 'speechEnabled',
  'Hide when idle': 'hideWhenIdle',
  'Hide project names': 'hideProjectNames',
  'Pet pool': 'petPoolEnabled',
  Notifications: 'notificationsEnabled',
  Sound: 'soundEnabled',
  'Do not disturb': 'doNotDisturb',
  'Keep pets in their terminal': 'petConfinementEnabled',
  'Start at login': 'startAtLogin',
} as const;

describe.skipIf(lacks('chromium'))('Control Center: Settings', () => {
  const start = useProduct();

  test('every setting can be changed from the keyboard, shows on the pet, and is kept', async () => {
    const { sandbox, host, open, send } = await start();
    const pet = await open('pet');
    const page = await open('control-center', '#/settings');

    for (const [name, key] of Object.entries(SWITCHES)) {
      await page.getByRole('switch', { name, checked: DEFAULT_SETTINGS[key] }).press('Space');
      await page.getByRole('switch', { name, checked: !DEFAULT_SETTINGS[key] }).waitFor();
    }
    await page.getByLabel('Size').press('End');
    const catalogUrl = 'http://127.0.0.1:9/catalog.v3.json';
    await page.getByLabel('Catalog address').fill('not an address');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').waitFor();
    await page.getByLabel('Catalog address').fill(catalogUrl);
    await page.keyboard.press('Enter');
    await page.getByText('The catalog address is saved.').waitFor();

    await pet.getByText('Your pet is away').waitFor();
    await send('secret-project', { kind: 'wait', need: 'approval' });
    expect(await pet.locator('[data-pet] canvas').first().boundingBox()).toMatchObject({
      width: 288,
    });
    expect(await pet.locator('main').innerText()).not.toContain('secret-project');

    await host.stop();
    const flipped = Object.values(SWITCHES).map((key) => [key, !DEFAULT_SETTINGS[key]]);
    expect(await (await sandbox.startHost()).call('settings.update')).toEqual({
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(flipped),
      petScale: 1.5,
      catalogUrl,
      welcomed: true,
    });
  });

  test('sessions get pets in the order that the pool shows', async () => {
    const { host, open, send } = await start();
    const page = await open('control-center', '#/settings');
    await page.getByRole('switch', { name: 'Pet pool' }).click();
    const slot = (id: string) => page.locator(`[data-slot="${id}"]`);
    const order = () => attributes(page, 'data-slot');
    await page.getByRole('list', { name: 'Pool order' }).waitFor();
    const [first, second, third, ...rest] = await order();

    await slot(first)
      .getByRole('button', { name: /out of the pool/ })
      .click();
    await expect.poll(order).toEqual([second, third, ...rest]);
    await slot(third).getByRole('button', { name: / up$/ }).click();
    await expect.poll(order).toEqual([third, second, ...rest]);
    await slot(third)
      .getByRole('button', { name: / down$/ })
      .press('Enter');
    await expect.poll(order).toEqual([second, third, ...rest]);
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await expect.poll(order).toEqual([third, second, ...rest]);
    await page.getByLabel('A pet to add to the pool').press('ArrowDown');
    await page.getByRole('button', { name: 'Add', exact: true }).press('Enter');
    await expect.poll(order).toEqual([third, second, ...rest, first]);

    await send('one', { kind: 'prompt' });
    await send('two', { kind: 'prompt' });
    const petOf = Object.fromEntries(
      (await host.sessions()).map((row) => [row.project, row.petId]),
    );
    expect(petOf).toEqual({ one: third, two: second });
  });

  test('remote control: a busy port, turning on, pairing, rotating and revoking', async () => {
    const { sandbox, open } = await start();
    const page = await open('control-center', '#/settings/remote');
    const dialog = page.getByRole('dialog');
    const turnOn = page.getByRole('button', { name: 'Turn on' });
    const squatter = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const { port } = squatter.address();

    await page.getByLabel('Address').fill('192.168.1.20');
    await page.getByLabel('I understand that the traffic is unencrypted').waitFor();
    expect(await turnOn.isDisabled()).toBe(true);
    await page.getByLabel('Address').fill('127.0.0.1');
    await page.getByLabel('Port').fill(String(port));
    await turnOn.click();
    expect(await page.getByRole('alert').innerText()).toContain(String(port));
    await once(squatter.close(), 'close');
    await turnOn.click();

    /** Reads the variables off the pairing screen, as someone would paste them. */
    async function pasted() {
      await dialog.getByText(/ssh .*-R/).waitFor();
      const pairs = (await dialog.innerText()).matchAll(/(OPENPETS_REMOTE_\w+)=['"]?([^\s'"]+)/g);
      await dialog.getByRole('button', { name: 'Done' }).click();
      return Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
    }
    const reacts = async (env) => (await sandbox.openpets(['react', 'waving'], { env })).code === 0;

    await page.getByLabel('Name of a new machine').fill('build server');
    await page.getByRole('button', { name: 'Pair' }).click();
    const paired = await pasted();
    expect(await reacts(paired)).toBe(true);
    expect(await page.content()).not.toContain(paired.OPENPETS_REMOTE_TOKEN);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole('button', { name: 'Rotate the token of build server' }).click();
    await dialog.getByRole('button', { name: 'Rotate' }).click();
    const rotated = await pasted();
    expect([await reacts(paired), await reacts(rotated)]).toEqual([false, true]);

    await page.getByRole('button', { name: 'Revoke build server' }).click();
    await dialog.getByRole('button', { name: 'Revoke' }).click();
    await expect.poll(() => attributes(page, 'data-client')).toEqual([]);
    expect(await reacts(rotated)).toBe(false);
  });

  test('a double click takes one pet out of the pool, and the keyboard keeps its place', async () => {
    const { host, open } = await start();
    const petPool = ['bolt', 'inky', 'nita', 'otus'];
    await host.call('settings.update', { petPoolEnabled: true, petPool });
    const page = await open('control-center', '#/settings');
    const takeOut = (name) => page.getByRole('button', { name: `Take ${name} out of the pool` });

    await doubleClick(takeOut('Bolt'), () => takeOut('Bolt').waitFor({ state: 'detached' }));
    await takeOut('Otus').press('Enter');
    await expect.poll(() => attributes(page, 'data-slot')).toEqual(['inky', 'nita']);
    expect(await focusedControl(page)).toBe('Move Nita up');
  });

  test('a double click on Pair leaves the token on show', async () => {
    const { host, open } = await start();
    const free = createServer().listen(0, '127.0.0.1');
    await once(free, 'listening');
    const { port } = free.address();
    await once(free.close(), 'close');
    await host.call('remote.enable', { bind: '127.0.0.1', port });
    const page = await open('control-center', '#/settings/remote');
    const dialog = page.getByRole('dialog');

    await page.getByLabel('Name of a new machine').fill('build server');
    await doubleClick(page.getByRole('button', { name: 'Pair' }), () => dialog.waitFor());
    await page.mouse.click(5, 5);
    expect(await dialog.innerText()).toContain('OPENPETS_REMOTE_TOKEN');
  });

  test('"Start at login" stays off, and says why, when its file cannot be written', async () => {
    const { sandbox, host, open } = await start();
    sandbox.write('.config/autostart', 'a file in the way');
    const page = await open('control-center', '#/settings');
    const toggle = page.getByRole('switch', { name: 'Start at login' });

    await toggle.click();
    expect(await page.getByRole('alert').innerText()).toContain('autostart');
    expect(await toggle.isChecked()).toBe(false);
    expect(await host.call('settings.update')).toMatchObject({ startAtLogin: false });
  });

  test('the catalog address refuses, in words, what the catalog would', async () => {
    const { host, open } = await start();
    const page = await open('control-center', '#/settings');
    for (const [address, reason] of [
      ['http://pets.example/catalog.json', 'must begin with https://'],
      [`https://pets.example/${'a'.repeat(2100)}`, 'must have at most 2000 characters'],
      ['https://[', 'must be a web address'],
    ]) {
      await page.getByLabel('Catalog address').fill(address);
      await page.keyboard.press('Enter');
      await page.getByRole('alert').getByText(`The catalog address ${reason}`).waitFor();
      await expect(host.call('settings.update', { catalogUrl: address })).rejects.toThrow(reason);
    }
  });
});

import { lacks } from '@open-pets/testing/browser';
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

describe.skipIf(lacks('chromium'))('a page and its host', () => {
  const start = useProduct();

  test('a link works once, leaves no ticket or cookie behind, and survives a reload', async () => {
    const { host, context } = await start();
    const url = await host.url('pet');
    const page = await context.newPage();
    await page.goto(url);
    await page.locator('[data-pet]').waitFor();
    expect(page.url()).not.toContain('ticket');
    expect(await context.cookies()).toEqual([]);
    await page.reload();
    await page.locator('[data-pet]').waitFor();

    const second = await context.newPage();
    await second.goto(url);
    expect(await second.getByRole('alert').innerText()).toContain('openpets open --pet');
    expect(await attributes(second, 'data-pet')).toEqual([]);
  });

  test('both pages say that the host is gone, and show no old state', async () => {
    const { host, open, send } = await start();
    await send('api', { kind: 'wait', need: 'approval' });
    const pages = [await open('pet'), await open('control-center', '#/sessions')];
    for (const page of pages) expect(await page.title()).toMatch(/^\(1\) /);

    await host.stop('SIGKILL');
    for (const page of pages) {
      expect(await page.getByRole('alert').innerText()).toContain('Lost contact');
      expect(await attributes(page, 'data-session')).toEqual([]);
      expect(await page.title()).not.toContain('(1)');
    }
    expect(await accessibilityFaults(pages[0])).toEqual([]);
  });

  test('a frozen host is noticed, and the page comes back when it thaws', async () => {
    const { host, context, open, send } = await start();
    await context.clock.install();
    await send('api', { kind: 'prompt' });
    const page = await open('pet');

    host.child.process.kill('SIGSTOP');
    await expect
      .poll(async () => {
        await context.clock.fastForward(15_000);
        return attributes(page, 'data-connection');
      })
      .toEqual(['lost']);

    host.child.process.kill('SIGCONT');
    await context.clock.fastForward(30_000);
    await expect.poll(() => attributes(page, 'data-state', '[data-session]')).toEqual(['busy']);
  });

  test('forgotten tabs leave room for a new one, and catch up when they are needed', async () => {
    const { open, send } = await start();
    // Playwright keeps every tab visible, so the page is told otherwise.
    const setHidden = (page, value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    const tabs = [];
    for (let count = 0; count < 7; count++) {
      tabs.push(await open('control-center', '#/sessions'));
      await setHidden(tabs[count], true);
    }

    await send('api', { kind: 'wait', need: 'approval' });
    const counts = async (tab) => (await tab.title()).startsWith('(1)');
    await expect.poll(() => counts(tabs[0])).toBe(true);
    expect(await counts(tabs[1])).toBe(false);
    await tabs[0].close();
    await expect.poll(() => counts(tabs[1])).toBe(true);
    await setHidden(tabs[6], false);
    await expect.poll(() => attributes(tabs[6], 'data-session')).toEqual(['claude:api']);
  });

  test('each page opens the other', async () => {
    const { context, open } = await start();
    const pet = await open('pet');
    const [center] = await Promise.all([
      context.waitForEvent('page'),
      pet.getByRole('button', { name: 'Control Center' }).click(),
    ]);
    await center.getByRole('navigation', { name: 'Control Center' }).waitFor();
    await pet.close();
    const [again] = await Promise.all([
      context.waitForEvent('page'),
      center.getByRole('button', { name: 'Show pet' }).click(),
    ]);
    await expect.poll(() => attributes(again, 'data-pet')).toEqual(['builtin']);
  });
});

// What a page in an ordinary browser does on a real desktop, which a headless one cannot show.
import { findChromium } from '@open-pets/testing/browser';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { Shell, launcherOf, useDesktop } from '../test/shell.ts';

it('takes a browser’s notification off the screen with the need, also after a reload', async () => {
  const desktop = await useDesktop();
  const { sandbox } = desktop;
  const shell = new Shell(desktop, await sandbox.startHost());
  const browser = await chromium.launchPersistentContext(sandbox.path('browser'), {
    executablePath: launcherOf(sandbox, findChromium()),
    args: ['--disable-gpu', '--disable-quic'],
    env: sandbox.env,
    headless: false,
    permissions: ['notifications'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await shell.host.url('pet'));
  const alertingPages = () =>
    page.evaluate(async () => (await navigator.locks.query()).held.length);
  await expect.poll(alertingPages).toBe(1);

  await shell.send('api', { kind: 'wait', need: 'approval' });
  await expect.poll(() => desktop.notifications()).toBe(1);
  await page.reload();
  await page.locator('[data-badge]').waitFor();
  await expect.poll(() => desktop.notifications()).toBe(1);
  await shell.send('api', { kind: 'resume' });
  await expect.poll(() => desktop.notifications()).toBe(0);
});

// Playwright drives only its own build of Firefox. Puppeteer drives the one that users have.
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { launch } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';

const FIREFOX = which.sync('firefox-esr', { nothrow: true }) ? 'firefox-esr' : 'firefox';

describe.skipIf(lacks(FIREFOX))('the pages in Firefox', () => {
  test('follow a session, connect an agent, and come back after a restart', async () => {
    const sandbox = useSandbox();
    sandbox.write('.gemini/settings.json', '{}\n');
    const host = await sandbox.startHost();
    const executablePath = which.sync(FIREFOX);
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      env: sandbox.env,
      timeout: 0,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (fault) => faults.push(fault.message));
    const texts = (selector) => () =>
      page.$$eval(selector, (found) => found.map((each) => each.innerText));
    const send = (change) =>
      host.call('session.event', {
        agent: 'claude',
        session: 'api',
        project: 'api',
        at: Date.now(),
        ...change,
      });

    await page.goto(await host.url('pet'));
    await send({ kind: 'wait', need: 'approval' });
    await expect.poll(texts('[data-badge]')).toEqual(['1 needs you']);
    const canvas = await page.waitForSelector('[data-animation=waiting]');
    const alphaInTheMiddle = (drawn) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(drawn, -Math.floor(drawn.width / 2), -Math.floor(drawn.height / 2));
      return copy.getImageData(0, 0, 1, 1).data[3];
    };
    await expect.poll(() => canvas.evaluate(alphaInTheMiddle)).toBe(255);

    await host.stop();
    await expect.poll(() => page.title()).toBe('Not connected: OpenPets');
    const restarted = await sandbox.startHost();
    await expect.poll(() => page.title()).toBe('(1) OpenPets');
    await page.locator('[aria-label="Dismiss api"]').click();
    await expect.poll(texts('[data-session]')).toEqual([]);

    await page.goto(`${await restarted.url('control-center')}#/integrations`);
    await page.locator('[data-integration=gemini] button::-p-text(Connect)').click();
    await page.locator('.dialog-actions button::-p-text(Connect)').click();
    await expect.poll(() => sandbox.read('.gemini/settings.json')).toContain('openpets');
    expect(faults).toEqual([]);
  });
});

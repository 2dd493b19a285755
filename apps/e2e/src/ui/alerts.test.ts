import { lacks } from '@open-pets/testing/browser';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { type Product, attributes, useProduct } from '../../test/pages.ts';

/** Records, for all pages together, each notification and tune that they hand to the browser. */
async function recordAlerts({ context }: Product) {
  const heard: string[] = [];
  await context.exposeFunction('record', (what: string) => heard.push(what));
  await context.addInitScript(() => {
    window.Notification = class extends Notification {
      static permission = 'granted';
      constructor(title, options) {
        super(title, options);
        record(`notification: ${title} ${options.body}`);
      }
      close() {
        record('withdrawn');
      }
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        record('sound');
      }
    };
  });
  return heard;
}

const locks = (page: Page) =>
  page.evaluate(async () => {
    const { held, pending } = await navigator.locks.query();
    return [held.length, pending.length];
  });

describe.skipIf(lacks('chromium'))('alerts in a browser', () => {
  const start = useProduct();

  test('two open pages alert once, and either carries on alone', async () => {
    const product = await start();
    const { host, open, send } = product;
    const heard = await recordAlerts(product);
    await host.call('settings.update', { soundEnabled: true });
    const pet = await open('pet');
    const center = await open('control-center', '#/sessions');
    await center.getByRole('heading', { name: 'Sessions' }).click();
    await expect.poll(() => locks(pet)).toEqual([1, 1]);

    await send('api', { kind: 'wait', need: 'approval' });
    await expect.poll(() => heard.length).toBeGreaterThanOrEqual(2);
    await send('api', { kind: 'resume' });
    await expect
      .poll(() => heard)
      .toEqual(['sound', expect.stringMatching(/^notification: .*api/), 'withdrawn']);

    await center.close();
    await expect.poll(() => locks(pet)).toEqual([1, 0]);
    await send('web', { kind: 'wait', need: 'question' });
    await expect.poll(() => heard.slice(3)).toEqual(['sound', expect.stringContaining('web')]);
  });

  test('do not disturb silences alerts and keeps the list true', async () => {
    const product = await start();
    const heard = await recordAlerts(product);
    const page = await product.open('pet');

    await page.getByRole('button', { name: 'Do not disturb', pressed: false }).click();
    await page.getByRole('button', { name: 'Do not disturb', pressed: true }).waitFor();
    await product.send('api', { kind: 'wait', need: 'approval' });
    await expect.poll(() => attributes(page, 'data-state', '[data-session]')).toEqual(['waiting']);

    await page.getByRole('button', { name: 'Do not disturb' }).click();
    await page.getByRole('button', { name: 'Do not disturb', pressed: false }).waitFor();
    await product.send('web', { kind: 'wait', need: 'approval' });
    await expect.poll(() => heard).toEqual([expect.stringMatching(/^notification: .*web/)]);
  });
});

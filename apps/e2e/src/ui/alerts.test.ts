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

  test('a reload keeps a "needs you" notification, which still goes with the need', async () => {
    const product = await start();
    // Kept by the page itself, because a page that is leaving can no longer call out.
    await product.context.addInitScript(() => {
      const count = (change) => (localStorage.shown = Number(localStorage.shown ?? 0) + change);
      window.Notification = class extends EventTarget {
        static permission = 'granted';
        constructor() {
          super();
          count(1);
        }
        close() {
          count(-1);
        }
      };
    });
    const page = await product.open('pet');
    const shown = () => page.evaluate('localStorage.shown');
    await expect.poll(() => locks(page)).toEqual([1, 0]);
    for (const name of ['api', 'web']) await product.send(name, { kind: 'wait', need: 'approval' });
    await expect.poll(shown).toBe('2');

    await page.reload();
    await page.locator('[data-badge]').waitFor();
    expect(await shown()).toBe('2');
    await product.send('api', { kind: 'resume' });
    await expect.poll(shown).toBe('1');
  });

  test('the notification of an outcome stays until that has been seen', async () => {
    const product = await start();
    const heard = await recordAlerts(product);
    const page = await product.open('pet');
    await expect.poll(() => locks(page)).toEqual([1, 0]);
    await product.send('api', { kind: 'done' });
    await product.send('web', { kind: 'prompt' });
    await expect
      .poll(() => attributes(page, 'data-state', '[data-session]'))
      .toEqual(['done', 'busy']);
    await expect.poll(() => heard).toEqual([expect.stringMatching(/^notification: .*api/)]);

    await product.host.call('sessions.seen', { id: 'claude:api' });
    await expect.poll(() => heard.slice(1)).toEqual(['withdrawn']);
  });

  test('says that notifications are blocked, in sight however long the list is', async () => {
    const { context, open, send } = await start({ viewport: { width: 800, height: 500 } });
    await context.addInitScript(() =>
      Object.defineProperty(Notification, 'permission', { value: 'denied' }),
    );
    for (const name of [...'abcdefgh']) await send(name, { kind: 'prompt' });
    const page = await open('pet');
    const notice = page.getByText('This browser blocks notifications');
    const { y, height } = await notice.boundingBox();
    expect(y + height).toBeLessThan(500);
    await page.getByRole('button', { name: 'Do without' }).click();
    await expect.poll(() => notice.count()).toBe(0);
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

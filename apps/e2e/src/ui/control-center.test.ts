import { lacks } from '@open-pets/testing/browser';
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

/** Each page, and something that shows once it has loaded. */
const PAGES = {
  Sessions: '[data-session]',
  Integrations: '[data-integration]',
  Pets: '[data-gallery-pet]',
  Plugins: 'h1',
  Settings: '[data-slot]',
};

describe.skipIf(lacks('chromium'))('Control Center', () => {
  const start = useProduct();

  async function withSixSessions(options = {}) {
    const product = await start(options);
    const { host, send } = product;
    await host.call('settings.update', { petPoolEnabled: true });
    await send('idle', { kind: 'start' });
    await send('busy', { kind: 'tool-start', activity: 'testing' });
    for (const kind of ['done', 'failed'] as const) {
      await send(kind, { kind: 'prompt' });
      await send(kind, { kind });
    }
    await send('older', { kind: 'wait', need: 'question' });
    await send('newer', { kind: 'wait', need: 'approval' });
    return product.open('control-center', '#/sessions');
  }

  test('lists who needs you first, and marks finished sessions as seen', async () => {
    const page = await withSixSessions();
    expect(await attributes(page, 'data-session')).toEqual(
      ['older', 'newer', 'failed', 'done', 'busy', 'idle'].map((name) => `claude:${name}`),
    );
    await page.getByRole('link', { name: 'Sessions 2 need you' }).waitFor();

    await page.getByRole('button', { name: 'Mark finished as seen' }).click();
    await expect
      .poll(() => page.getByRole('heading', { level: 2 }).allInnerTexts())
      .toEqual(['Needs you', 'Working', 'Quiet']);
  });

  test.each([
    ['light', 1100],
    ['dark', 360],
  ])('every page passes axe in %s at %i px, reached by keyboard', async (colorScheme, width) => {
    const page = await withSixSessions({ colorScheme, viewport: { width, height: 800 } });
    for (const [name, loaded] of Object.entries(PAGES)) {
      await page
        .getByRole('navigation', { name: 'Control Center' })
        .getByRole('link', { name })
        .press('Enter');
      await page.getByRole('heading', { level: 1, name }).waitFor();
      await page.locator(loaded).first().waitFor();
      expect(await accessibilityFaults(page), name).toEqual([]);
    }
  });
});

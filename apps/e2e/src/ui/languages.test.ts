import { readFileSync } from 'node:fs';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, useProduct } from '../../test/pages.ts';

const PAGES = [
  'sessions',
  'integrations',
  'pets',
  'pets/catalog',
  'plugins',
  'settings',
  'settings/remote',
];

const DESCRIPTIONS = new URL(
  '../../../../libs/core/messages/text/descriptions/es.json',
  import.meta.url,
);

describe.skipIf(lacks('chromium'))('languages', () => {
  const start = useProduct();

  test('pages, bubbles and alerts follow the browser, then the setting, and fetch no other language', async () => {
    const { host, context, open, send } = await start({
      locale: 'zh-CN',
      permissions: ['notifications'],
    });
    const fetched = new Set<string>();
    context.on('request', (request) => {
      const [, language] = /assets\/(en|zh-Hans|ja|es)-/.exec(request.url()) ?? [];
      if (language) fetched.add(language);
    });
    const notifications: string[] = [];
    await context.exposeFunction('notified', (text) => notifications.push(text));
    await context.addInitScript(() => {
      window.Notification = class extends EventTarget {
        static permission = 'granted';
        constructor(title, { body }) {
          super();
          window.notified(`${title} / ${body}`);
        }
        close() {}
      };
    });

    const pet = await open('pet');
    const page = await open('control-center', '#/settings');
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    await send('api', { kind: 'wait', need: 'approval', project: '<b>{api}|' });
    await pet.getByText('需要你批准').waitFor();
    await expect
      .poll(() => notifications)
      .toEqual(['Claude Code 需要你处理 / <b>{api}|：有一项操作等待批准。']);
    expect([...fetched]).toEqual(['zh-Hans']);

    await page.getByLabel('语言').selectOption('Español');
    await page.getByRole('heading', { name: 'Ajustes' }).waitFor();
    await pet.getByText('Necesito tu aprobación').waitFor();
    await pet.locator('html[lang=es]').waitFor();
    expect(await page.title()).toBe('(1) Centro de control de OpenPets');
    expect([...fetched]).toEqual(['zh-Hans', 'es']);

    fetched.clear();
    await page.reload();
    await page.getByLabel('Idioma').waitFor();
    expect([...fetched]).toEqual(['es']);

    await host.stop();
    await page.getByText('Ejecuta openpets start para reiniciarlo').waitFor();
  });

  test('each translated description shows on a card of an agent or a pet', async () => {
    const { open } = await start({ locale: 'es' });
    const pages = [
      await open('control-center', '#/integrations'),
      await open('control-center', '#/pets'),
    ];
    const descriptions = Object.values<string>(JSON.parse(readFileSync(DESCRIPTIONS, 'utf8')));

    await expect
      .poll(async () => {
        const shown = (await Promise.all(pages.map((page) => page.textContent('main')))).join();
        return descriptions.filter((description) => !shown.includes(description));
      })
      .toEqual([]);
  });

  test('every page fits 360 px in Spanish, whose words are the longest', async () => {
    const { open, send } = await start({ locale: 'es-MX', viewport: { width: 360, height: 800 } });
    await send('api', { kind: 'wait', need: 'approval' });
    const page = await open('control-center');

    for (const route of PAGES) {
      await page.evaluate((route) => (location.hash = `/${route}`), route);
      await page.locator(`header a[href="#/${route.split('/')[0]}"][aria-current]`).waitFor();
      expect(await accessibilityFaults(page), route).toEqual([]);
    }
    expect(await accessibilityFaults(await open('pet'))).toEqual([]);
  });
});

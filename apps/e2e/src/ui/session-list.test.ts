import { lacks } from '@open-pets/testing/browser';
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';
import { doubleClick, focusedControl } from '../../test/input.ts';

const approval = { kind: 'wait', need: 'approval' } as const;

describe.skipIf(lacks('chromium'))('the session list', () => {
  const start = useProduct();

  describe.each([
    ['control-center', '#/sessions'],
    ['pet', ''],
  ] as const)('on the %s page', (name, suffix) => {
    test('a double click dismisses one session', async () => {
      const { host, open, send } = await start();
      for (const project of ['api', 'shop', 'docs']) await send(project, approval);
      const page = await open(name, suffix);
      const dismiss = page.getByRole('button', { name: 'Dismiss api' });

      await doubleClick(dismiss, () => dismiss.waitFor({ state: 'detached' }));
      await page.getByRole('button', { name: 'Dismiss docs' }).click();
      await expect.poll(() => attributes(page, 'data-session')).toEqual(['claude:shop']);
      expect(await host.sessions()).toMatchObject([{ id: 'claude:shop' }]);
    });

    test('a dismissal can be undone, and the wait keeps its age', async () => {
      const { host, open, send } = await start();
      await send('api', approval);
      const before = await host.sessions();
      const page = await open(name, suffix);

      await page.getByRole('button', { name: 'Dismiss api' }).click();
      await expect.poll(() => host.sessions()).toEqual([]);
      await page.getByRole('button', { name: 'Undo' }).click();
      await page.locator('[data-state=waiting]').waitFor();
      expect(await host.sessions()).toEqual(before);
    });

    test('a row tells its detail and its context, and fits 400 px', async () => {
      const { open, send } = await start({ viewport: { width: 400, height: 800 } });
      await send('plan', { ...approval, detail: 'plan', context: 7 });
      await send('task', { kind: 'prompt' });
      await send('task', { kind: 'done', detail: 'background' });
      await send('retry', { kind: 'progress', detail: 'retrying', context: 0 });
      await send('tidy', { kind: 'progress', detail: 'compacting', context: 96.4 });
      await send('plain', { kind: 'prompt' });
      const page = await open(name, suffix);
      const notes = (id: string) =>
        page.locator(`[data-session="claude:${id}"] .notes > *`).allInnerTexts();

      await page.locator('[data-session]').first().waitFor();
      expect(await Promise.all(['plan', 'task', 'retry', 'tidy', 'plain'].map(notes))).toEqual([
        ['A plan awaits review', 'Context 7%'],
        ['A task is still running'],
        ['Retrying after an error', 'Context 0%'],
        ['Compacting its context', 'Context 96%'],
        [],
      ]);
      expect(await accessibilityFaults(page)).toEqual([]);
    });

    test('beside a pet’s picture, a row’s name and agent are level with its state', async () => {
      const { host, open, send } = await start();
      await host.call('settings.update', { petPoolEnabled: true });
      await send('api', { kind: 'prompt', pet: 'bolt' });
      const row = (await open(name, suffix)).locator('[data-session]');
      await row.locator('.avatar').waitFor();

      const [title, source, state] = await Promise.all(
        ['.title', '.source', '.state'].map((part) => row.locator(part).boundingBox()),
      );
      const middleOfWords = (title.y + source.y + source.height) / 2;
      expect(middleOfWords).toBeCloseTo(state.y + state.height / 2, 0);
    });

    test('the keyboard stays on a row that is ticked or moves, and beside one that leaves', async () => {
      const { open, send } = await start();
      await send('api', { kind: 'prompt' });
      await send('api', { kind: 'done' });
      await send('shop', { kind: 'prompt' });
      await send('docs', { kind: 'prompt' });
      const page = await open(name, suffix);
      const focused = () => focusedControl(page);

      await page.getByRole('button', { name: 'Mark api as seen' }).press('Enter');
      await page.locator('[data-session="claude:api"][data-state=idle]').waitFor();
      await expect.poll(focused).toContain('Jump to api');

      await page.getByRole('button', { name: 'Dismiss api' }).focus();
      await send('api', approval);
      await page.locator('[data-state=waiting]').waitFor();
      await expect.poll(focused).toBe('Dismiss api');

      await send('api', { kind: 'end' });
      await expect.poll(focused).toMatch(/Jump to (shop|docs)/);
    });
  });
});

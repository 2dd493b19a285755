import { lacks } from '@open-pets/testing/browser';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { type Product, accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const animation = async (page: Page) =>
  (await attributes(page, 'data-animation', '[data-pet] canvas'))[0];

/** How many frames the page draws in a stretch of its own clock. */
async function framesDuring({ context }: Product, page: Page, ms: number) {
  const counter = await page.evaluateHandle(() => {
    const seen = { frames: 0 };
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      prototype.drawImage = new Proxy(prototype.drawImage, {
        apply(draw, target, args) {
          seen.frames += 1;
          return Reflect.apply(draw, target, args);
        },
      });
    }
    return seen;
  });
  await context.clock.runFor(ms);
  return counter.evaluate(({ frames }) => frames);
}

async function overlaps(page: Page) {
  const boxes = await page
    .locator('[data-pet] canvas, [data-label], [data-bubble]')
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  return boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
}

describe.skipIf(lacks('chromium'))('the pet page', () => {
  const start = useProduct();

  test('follows a turn, counts who needs you, and keeps done marked until seen', async () => {
    const { open, send } = await start();
    const page = await open('pet');
    await page.getByText('No agents are running').waitFor();

    await send('api', { kind: 'prompt' });
    await expect.poll(() => animation(page)).toBe('review');
    await send('api', { kind: 'wait', need: 'approval' });
    await send('web', { kind: 'wait', need: 'question' });
    await expect.poll(() => page.locator('[data-badge]').innerText()).toBe('2 need you');
    expect(await animation(page)).toBe('waiting');
    expect(await page.locator('[data-session]').first().innerText()).toMatch(
      /api\s+Claude Code\s+No jump\s+Needs approval\s+\d+s/,
    );

    await send('web', { kind: 'resume' });
    await send('web', { kind: 'done' });
    await page.getByRole('button', { name: 'Dismiss api' }).click();
    await expect.poll(() => attributes(page, 'data-state', '[data-session]')).toEqual(['done']);
    expect(await page.locator('[data-badge]').count()).toBe(0);
    await page.getByRole('button', { name: 'Mark web as seen' }).click();
    await expect.poll(() => attributes(page, 'data-state', '[data-session]')).toEqual(['idle']);
  });

  test('the keyboard stays in the list when its row is dismissed', async () => {
    const { open, send } = await start();
    for (const name of ['api', 'web', 'docs']) await send(name, { kind: 'prompt' });
    const page = await open('pet');
    const focusedRow = () => attributes(page, 'data-session', '[data-session]:focus-within');
    await page.getByRole('button', { name: 'Dismiss web' }).press('Enter');
    await expect.poll(focusedRow).toEqual(['claude:docs']);
    await page.getByRole('button', { name: 'Dismiss docs' }).press('Enter');
    await expect.poll(focusedRow).toEqual(['claude:api']);
  });

  test('a jump that cannot be made says why', async () => {
    const { host, open, send } = await start();
    await send('api', { kind: 'wait', need: 'approval' });
    const { message } = await host.call('sessions.focus', { id: 'claude:api' });
    const page = await open('pet');
    await page.getByRole('button', { name: /^Jump to api/ }).press('Enter');
    expect(await page.locator('[data-toast]').innerText()).toContain(message);
  });

  test('shows six pooled sessions with no overlap, wide, narrow and popped out', async () => {
    const { host, open, send } = await start();
    await host.call('settings.update', { petPoolEnabled: true });
    for (const name of [
      'api',
      'web',
      'docs',
      'infra',
      'cli',
      'a-project-with-a-very-long-folder-name-indeed',
    ]) {
      await send(name, { kind: 'wait', need: 'approval' });
    }
    const page = await open('pet');
    const petIds = (await host.sessions()).map(({ petId }) => petId);
    expect(new Set(petIds).size).toBe(6);
    expect(await attributes(page, 'data-pet', '[data-needs-you="1"]')).toEqual(
      expect.arrayContaining(petIds),
    );

    await page.setViewportSize({ width: 1000, height: 720 });
    const lastRow = () => page.locator('[data-session]').last().boundingBox();
    await expect.poll(async () => (await lastRow()).y).toBeLessThan(720);

    for (const [width, colorScheme] of [
      [1200, 'light'],
      [340, 'dark'],
    ]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      expect(await overlaps(page)).toEqual([]);
      expect(await accessibilityFaults(page)).toEqual([]);
    }

    await page.getByRole('button', { name: 'Pop out' }).click();
    const poppedOut = () =>
      page.evaluate(
        () =>
          documentPictureInPicture.window?.document.querySelectorAll(
            '[data-pet] [data-animation=waiting]',
          ).length,
      );
    await expect.poll(poppedOut).toBe(6);
    await send('api', { kind: 'resume' });
    await expect.poll(poppedOut).toBe(5);
    await page.getByRole('button', { name: 'Bring it back' }).click();
    await expect.poll(() => page.locator('[data-session]').count()).toBe(6);
  });

  test('the list in a desktop window cuts no agent’s name and no state', async () => {
    const { host, open, send } = await start({ viewport: { width: 320, height: 520 } });
    await host.call('settings.update', { petPoolEnabled: true });
    for (const agent of ['claude', 'copilot', 'claude-desktop']) {
      await send(`${agent}-project`, { kind: 'wait', need: 'approval', agent });
    }
    const page = await open('pet', '&pet=builtin');
    await page.locator('[data-pet] .body').click();
    const isWhole = (words) =>
      words.map((word) => {
        const room = word.closest('button').getBoundingClientRect();
        const { right, height } = word.getBoundingClientRect();
        return word.scrollWidth <= word.clientWidth && right <= room.right && height < 24;
      });
    const words = page.locator('[data-session] :is(.agent, .state)');
    await expect.poll(() => words.evaluateAll(isWhole)).toEqual(Array(6).fill(true));
  });

  test('markup in a project name or in speech stays text', async () => {
    const { host, open, send } = await start();
    const project = '<img src=x onerror=alert(1)>';
    const message = 'Tea &amp biscuits, 1 < 2 & "cake"';
    await send('api', { kind: 'prompt', project });
    const page = await open('pet');
    await host.call('pet.say', { message });
    await expect.poll(() => page.locator('[data-bubble]').innerText()).toBe(message);
    expect(await page.locator('[data-session]').innerText()).toContain(project);
    expect(await page.locator('[data-label]').innerText()).toContain(project);
    expect(await page.locator('main img, main b').count()).toBe(0);
  });

  test('draws six frames a second at work, none when motion is reduced, and none asleep', async () => {
    const product = await start();
    const { context, open, send } = product;
    await context.clock.install();
    await send('api', { kind: 'tool-start', activity: 'editing' });
    const page = await open('pet');
    await expect.poll(() => animation(page)).toBe('running');
    // Frames fall on sixths of a second. The count starts between two, so that none is on its edge.
    await context.clock.pauseAt(Math.ceil(Date.now() / 1000) * 1000 + 30_080);
    expect(await framesDuring(product, page, 2000)).toBe(12);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(() => framesDuring(product, page, 1000)).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });

    await send('api', { kind: 'interrupted' });
    await expect.poll(() => animation(page)).toBe('idle');
    await context.clock.fastForward(61_000);
    await expect.poll(() => animation(page)).toBe('asleep');
    expect(await framesDuring(product, page, 10_000)).toBe(0);

    await send('api', { kind: 'prompt' });
    await expect.poll(() => animation(page)).toBe('review');
  });

  test('in a desktop window: hit areas, list, drag, menu and pause', async () => {
    const product = await start({ viewport: { width: 320, height: 520 } });
    const { context, open, send } = product;
    await context.clock.install();
    await context.addInitScript(() => {
      const shell = (window.shell = { calls: [], areas: [] });
      window.openpetsDesktop = {
        setHitAreas: (areas) => (shell.areas = areas),
        onPause: (listener) => (shell.pause = listener),
        onPose: (listener) => (shell.pose = listener),
        setStance: (stance) => (shell.stance = stance),
      };
      for (const name of ['onNotice', 'onShowList', 'hover'])
        window.openpetsDesktop[name] = () => {};
      for (const name of ['startDrag', 'endDrag', 'showMenu', 'openControlCenter']) {
        window.openpetsDesktop[name] = () => shell.calls.push(name);
      }
    });
    await send('api', { kind: 'prompt' });
    const page = await open('pet', '&pet=builtin');
    const takesMouse = (x: number, y: number) =>
      page.evaluate(
        ([x, y]) =>
          shell.areas.some((a) => x >= a.x && x < a.x + a.width && y >= a.y && y < a.y + a.height),
        [x, y],
      );
    await expect.poll(() => takesMouse(160, 420)).toBe(true);
    expect([await takesMouse(20, 420), await takesMouse(20, 290)]).toEqual([false, false]);

    await page.mouse.move(160, 420);
    await page.mouse.down();
    await page.mouse.move(120, 420, { steps: 4 });
    await page.evaluate(() => shell.pose({ heading: 'left' }));
    await expect.poll(() => animation(page)).toBe('running-left');
    await page.mouse.up();
    expect(await attributes(page, 'data-session')).toEqual([]);

    await page.mouse.click(160, 420);
    await page.getByRole('button', { name: 'Control Center' }).click();
    expect(await attributes(page, 'data-session')).toEqual(['claude:api']);
    expect(await takesMouse(20, 290)).toBe(true);
    expect(await page.evaluate(() => shell.stance.staysPut)).toBe(true);
    await page.mouse.click(160, 420, { button: 'right' });
    expect(await page.evaluate(() => shell.calls)).toEqual([
      'startDrag',
      'endDrag',
      'openControlCenter',
      'showMenu',
    ]);

    await page.evaluate(() => shell.pause(true));
    expect(await framesDuring(product, page, 2000)).toBe(0);
    await page.evaluate(() => shell.pause(false));
    expect(await framesDuring(product, page, 2000)).toBeGreaterThan(0);

    await product.host.call('settings.update', { petScale: 1.5 });
    await product.host.call('pet.say', {
      message: 'This takes some room to say. '.repeat(4).trim(),
    });
    await page.locator('[data-bubble]').getByText('room').waitFor();
    expect(
      await page.locator('.panel-list').evaluate((list) => list.scrollHeight - list.clientHeight),
    ).toBe(0);
  });
});

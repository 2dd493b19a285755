import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const iconOf = (page) => page.locator('link[rel=icon]').getAttribute('href');

/** Playwright keeps every tab visible, so the page is told otherwise. */
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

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
      expect(await page.title()).toMatch(/^Not connected: OpenPets/);
      const loadIcon = (src) => Object.assign(new Image(), { src }).decode();
      await page.evaluate(loadIcon, await iconOf(page));
    }
    expect(await accessibilityFaults(pages[0])).toEqual([]);
  });

  test('a frozen host is noticed by a hidden page at rest, which comes back when it thaws', async () => {
    const { host, context, open } = await start();
    await context.clock.install();
    const page = await open('pet');
    await setHidden(page, true);

    host.child.process.kill('SIGSTOP');
    const titleAfter = (ms) => () => context.clock.fastForward(ms).then(() => page.title());
    await expect.poll(titleAfter(15_000)).toBe('Not connected: OpenPets');
    expect(await iconOf(page)).toMatch(/^data:/);

    host.child.process.kill('SIGCONT');
    await expect.poll(() => page.title()).toBe('OpenPets');
    expect(await iconOf(page)).toBe('/icon.svg');
  });

  test('a page asks nothing of a host that it hears from, and stays with a quiet one that answers', async () => {
    const { context, open, send } = await start();
    await context.clock.install();
    const page = await open('pet');
    await context.clock.pauseAt(Date.now() + 1_000);
    const requests = [];
    page.on('request', (request) => requests.push(new URL(request.url()).pathname));

    for (const session of ['one', 'two', 'three']) {
      await send(session, { kind: 'prompt' });
      await page.locator(`[data-session$=${session}]`).waitFor();
      await context.clock.runFor(14_000);
    }
    expect(requests).not.toContain('/api/call/hello');

    const answered = page.waitForResponse('**/api/call/hello');
    const requestsAfter = (ms) => () => context.clock.runFor(ms).then(() => requests);
    await expect.poll(requestsAfter(1_000)).toContain('/api/call/hello');
    expect((await answered).ok()).toBe(true);
    expect(await page.title()).toBe('OpenPets');
  });

  test('a page and its pop-out are live within five seconds of a restart, however long it took', async () => {
    const { sandbox, host, context, open, send } = await start();
    await context.clock.install();
    const page = await open('pet');
    await page.getByRole('button', { name: 'Pop out' }).click();
    const poppedOut = () =>
      page.evaluate(() => documentPictureInPicture.window?.document.body.innerText);
    await expect.poll(poppedOut).toContain('No agents');
    await send('api', { kind: 'wait', need: 'approval' });
    await host.stop();
    await expect.poll(poppedOut).toContain('Lost contact');

    // The pause between its tries never grows, so one comes soon after any restart.
    await page.evaluate(() => {
      window.delays = [];
      window.setTimeout = new Proxy(setTimeout, {
        apply: (set, self, args) => (delays.push(args[1]), Reflect.apply(set, self, args)),
      });
    });
    const delays = () => context.clock.runFor(5_000).then(() => page.evaluate('delays'));
    await expect.poll(async () => (await delays()).length).toBeGreaterThan(8);
    expect(Math.max(...(await delays()))).toBeLessThanOrEqual(2_000);

    await sandbox.startHost();
    await expect.poll(poppedOut).toContain('Needs approval');
    expect(await page.title()).toBe('(1) OpenPets');
    await page.reload();
    await page.locator('[data-session]').waitFor();
  });

  test('a stranger on the old port is told nothing, even if it asks the real host', async () => {
    const { sandbox, host, open } = await start();
    const page = await open('pet');
    const { port } = new URL(page.url());
    const settings = sandbox.read('.openpets/web.json');
    await page.locator('[data-animation]').waitFor();
    await host.stop();
    await page.locator('[data-connection=lost]').waitFor();

    let elsewhere;
    const heard = [];
    const stranger = createServer(async (request, response) => {
      const body = await text(request);
      heard.push({ url: request.url, secret: request.headers['x-openpets-secret'], body });
      if (!elsewhere || request.method !== 'POST') return void request.socket.destroy();
      response.end(
        await (await fetch(new URL(request.url, elsewhere), { method: 'POST', body })).text(),
      );
    }).listen(Number(port), '127.0.0.1');
    onTestFinished(() => stranger.close().closeAllConnections());
    await once(stranger, 'listening');
    const moved = await sandbox.startHost();
    elsewhere = await moved.url('pet');

    await expect.poll(() => attributes(page, 'data-connection')).toEqual(['signed-out']);
    for (const request of heard.filter(({ url }) => url !== '/icon.svg')) {
      expect(request).toEqual({
        url: '/api/resume',
        body: expect.stringMatching(/^{"challenge":"[\w-]{36}"}$/),
      });
    }
    const { key } = JSON.parse(sandbox.read('.openpets/page-key.json'));
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
      key,
    );

    elsewhere = undefined;
    stranger.close().closeAllConnections();
    await moved.stop();
    sandbox.write('.openpets/web.json', settings);
    await sandbox.startHost();
    await page.locator('[data-pet]').waitFor();
  });

  test('a page loads itself again when the host is back with other scripts', async () => {
    const { sandbox, host, open } = await start();
    const page = await open('pet');
    await page.evaluate(() => (document.querySelector('script').src = '/assets/older.js'));
    await host.stop();
    await sandbox.startHost();
    await page.locator('script[src*=older]').waitFor({ state: 'detached' });
    await expect.poll(() => attributes(page, 'data-pet')).toEqual(['builtin']);
  });

  test('forgotten tabs leave room for a new one, and catch up when they are needed', async () => {
    const { open, send } = await start();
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

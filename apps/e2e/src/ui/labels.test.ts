import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { focusedControl } from '../../test/input.ts';
import { accessibilityFaults, useProduct } from '../../test/pages.ts';
import { Tmux } from '../desktop/terminals.ts';

const approval = { kind: 'wait', need: 'approval' } as const;

/** What the eye sees of each label, which may be less than all of it. */
const drawnLabels = (page, within) =>
  page.locator(`${within} .session-label > :last-child`).allTextContents();

describe.skipIf(lacks('chromium', 'tmux', 'script'))('telling sessions apart', () => {
  const start = useProduct();

  test('three sessions in one repo have three labels, and N visits each waiting one in its pane', async () => {
    const { sandbox, open, send } = await start();
    const tmux = new Tmux(sandbox);
    await tmux.pane('new-session', '-s', 'work');
    const panes = [];
    for (const agent of ['claude', 'codex', 'claude']) {
      const pane = await tmux.pane('new-window');
      panes.push(pane.terminal.tmux.pane);
      await send(`s${panes.length}`, {
        ...approval,
        ...pane,
        agent,
        project: 'shop',
        branch: 'main',
      });
    }
    await send('lost', approval);
    await tmux.attachWithoutDisplay('work');

    for (const page of [await open('control-center', '#/sessions'), await open('pet')]) {
      await expect
        .poll(() => drawnLabels(page, '[data-session]'))
        .toEqual(['shop', 'shop · pane 2', 'shop · pane 3', 'lost']);
      await expect.poll(() => page.getByText('No jump').count()).toBe(1);
      for (const pane of panes) {
        await page.keyboard.press('n');
        await expect.poll(() => tmux.shownPanes()).toBe(pane);
      }
      await page.getByRole('button', { name: /^Jump to lost.*No jump/ }).press('Enter');
      await page.getByText(/Could not jump to .*lost/).waitFor();
    }
  });

  test('a session is renamed and muted by keyboard, even while its row moves', async () => {
    const { host, open, send } = await start({ viewport: { width: 400, height: 800 } });
    await send('api', { kind: 'prompt' });
    const page = await open('control-center', '#/sessions');
    const { keyboard } = page;

    await page.getByRole('button', { name: 'More for api' }).press('Enter');
    await keyboard.type('<b>new');
    await send('api', approval);
    await page.locator('[data-state=waiting] input:focus').waitFor();
    await keyboard.type(' name');
    expect(await accessibilityFaults(page)).toEqual([]);
    await keyboard.press('Enter');
    await expect.poll(() => focusedControl(page)).toBe('More for <b>new name');
    expect(await page.locator('[data-toast]').count()).toBe(0);

    for (const key of ['Enter', 'x', 'Tab', 'Tab', 'Enter', 'Escape']) await keyboard.press(key);
    await page.getByText('Muted').waitFor();
    expect(await host.sessions()).toMatchObject([{ label: '<b>new name', muted: true }]);

    for (const key of ['Enter', 'Backspace', 'Enter']) await keyboard.press(key);
    await expect.poll(() => drawnLabels(page, '[data-session]')).toEqual(['api']);
  });

  test('long labels keep the part that differs, in the list and on the pets', async () => {
    const { host, open, send } = await start({ viewport: { width: 400, height: 800 } });
    await host.call('settings.update', { petPoolEnabled: true });
    const project = 'customer-portal-frontend-application';
    for (const branch of ['main', 'feature/checkout-page-api', 'feature/checkout-page-web']) {
      await send(branch.slice(-3), { ...approval, project, branch });
    }
    const page = await open('pet');
    for (const within of ['[data-session]', 'button[data-label]']) {
      await expect
        .poll(async () =>
          (await drawnLabels(page, within)).filter((text) => /….*(api|web)$/.test(text)),
        )
        .toHaveLength(2);
    }
    await page
      .getByRole('button', { name: `Jump to ${project} · feature/checkout-page-web` })
      .waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a command that ran on a linked machine is listed with that machine', async () => {
    const { sandbox, open } = await start();
    const far = useSandbox();
    await far.openpets(['setup', '--yes']);
    const login = ['env', `HOME=${far.home}`, `XDG_RUNTIME_DIR=${far.env.XDG_RUNTIME_DIR}`];
    await sandbox.openpets(['link', 'add', 'box', '--yes', '--', ...login]);
    await far.openpets(['run', '--label', 'deploy', 'false']);

    const page = await open('pet');
    await page.getByRole('button', { name: /^Jump to deploy Command on box.*Failed/ }).waitFor();
    expect((await sandbox.openpets(['sessions'])).stdout).toMatch(
      /SESSION +MACHINE.*\nfailed +Command +deploy +box /,
    );
  });

  test('a notification that cannot jump brings up the list, with the reason', async () => {
    const { context, open, send } = await start();
    await context.addInitScript(() => {
      window.Notification = class extends Notification {
        static permission = 'granted';
        constructor(title, options) {
          super(title, options);
          window.latest = this;
        }
      };
    });
    const page = await open('control-center', '#/settings');
    await page.waitForFunction(() => navigator.locks.query().then(({ held }) => held.length > 0));
    await send('api', approval);
    await expect.poll(() => page.evaluate('window.latest?.title')).toContain('needs you');
    await page.evaluate(() => latest.dispatchEvent(new Event('click')));

    await page.getByText(/Could not jump to .*api/).waitFor();
    await expect.poll(() => focusedControl(page)).toContain('Jump to api');
  });

  test('quiet is set for a time', async () => {
    const { host, open } = await start();
    const page = await open('control-center', '#/sessions');
    const before = Date.now();
    await page.getByRole('button', { name: 'Quiet for a while' }).press('Enter');
    await page.getByRole('menuitem', { name: '30 minutes' }).press('Enter');
    await page.getByRole('button', { name: /^Quiet until \d/ }).waitFor();
    const { quietUntil } = await host.call('settings.update');
    expect(quietUntil - 30 * 60_000).toBeGreaterThanOrEqual(before);
    expect(quietUntil - 30 * 60_000).toBeLessThanOrEqual(Date.now());

    await page.getByRole('button', { name: 'Do not disturb', pressed: true }).press('Enter');
    await page.getByRole('button', { name: 'Quiet for a while' }).waitFor();
  });

  test('the list stays in view in a small pop-out', async () => {
    const { host, context, open, send } = await start();
    await host.call('settings.update', { petPoolEnabled: true });
    for (const name of [...'abcdef']) await send(name, approval);
    const page = await open('pet');
    const opened = context.waitForEvent('page');
    await page.getByRole('button', { name: 'Pop out' }).click();
    const popOut = await opened;

    const secondRow = popOut.locator('[data-session]').nth(1);
    for (const size of [
      { width: 360, height: 420 },
      { width: 300, height: 220 },
    ]) {
      await popOut.setViewportSize(size);
      const bottom = () => secondRow.boundingBox().then(({ y, height }) => y + height);
      await expect.poll(bottom).toBeLessThanOrEqual(size.height);
    }
  });
});

import { lacks, launchBrowser } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { addCompanion, rowOf, settled } from './companions.ts';

describe.skipIf(lacks('chromium'))('plugins in a browser', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function visit(url, viewport = { width: 1000, height: 720 }) {
    const page = await browser.newPage({ viewport });
    onTestFinished(() => page.close());
    await page.goto(url);
    return page;
  }

  const button = (within, name) => within.getByRole('button', { name, exact: true });

  it('shows a scaffolded reminder’s bubble, and takes its answer', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const page = await visit(await host.url('pet'));
    await sandbox.openpets(['plugin', 'new', 'stretch', '--template', 'reminder']);
    await sandbox.openpets(['plugin', 'add', 'stretch', '--yes']);

    const bubble = page.locator('[data-plugin-bubble="local.stretch"]');
    expect(await bubble.textContent()).toContain('Time to stand up and stretch.');
    await button(bubble, 'Done').click();
    await expect.poll(() => bubble.count()).toBe(0);

    await button(page, 'Plugin commands').click();
    await page.getByRole('menuitem', { name: 'Remind me now' }).click();
    await expect.poll(() => bubble.count()).toBe(1);
  });

  it('opens a command’s form beside the pet, and closes it when the plugin stops', async () => {
    const sandbox = useSandbox();
    const pluginId = 'openpets.focus-timer';
    await sandbox.openpets(['plugin', 'enable', pluginId, '--yes']);
    const host = await sandbox.startHost();
    await settled(host, pluginId);
    const page = await visit(await host.url('pet'));
    const openForm = () => host.call('plugins.pick', { pluginId, entryId: 'command:custom' });

    await openForm();
    await page.getByLabel('On what').fill('Chapter 2');
    await button(page, 'Start').click();
    const panel = page.locator('[data-plugin-bubble]');
    expect(await panel.textContent()).toMatch(/Chapter 2.*25 min left/);
    await button(panel, 'Stop').click();
    await expect.poll(() => page.locator('.plugin-layer').count()).toBe(0);

    await openForm();
    await host.call('plugins.disable', { pluginId });
    expect((await host.call('plugins.list')).openForm).toBeUndefined();
  });

  it('draws text as text, and never hides a "needs you", even in a small window', async () => {
    const sandbox = useSandbox();
    sandbox.write(
      'test.loud/dot.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    );
    await addCompanion(sandbox, {
      id: 'test.loud',
      permissions: ['pet:speak', 'pet:reaction'],
      manifest: { assets: { icons: { dot: 'dot.svg' } } },
      start: `for (let n = 0; n < 8; n++) {
          await ctx.ui.alert({ markdown: '<button>x</button> **bold**', icon: ctx.assets.icon('dot'), priority: 'urgent' });
        }
        await ctx.pet.setStatusReaction('waving');
        await ctx.pet.react('thinking');`,
    });
    const host = await sandbox.startHost();
    await host.call('session.event', {
      agent: 'claude',
      session: 'a',
      kind: 'wait',
      need: 'approval',
      at: Date.now(),
    });
    const page = await visit(await host.url('pet'), { width: 320, height: 420 });

    const bubble = page.locator('[data-plugin-bubble]').first();
    expect(await bubble.locator('p').textContent()).toBe('<button>x</button> bold');
    await expect.poll(() => bubble.locator('img').evaluate((image) => image.naturalWidth)).toBe(9);
    expect(await page.locator('[data-pet]').getAttribute('data-reaction')).toBe('waiting');
    for (const part of ['[data-badge]', '[data-bubble]']) {
      const onTop = await page.locator(part).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(onTop, part).toBe(true);
    }

    await host.call('settings.update', { doNotDisturb: true });
    await expect.poll(() => bubble.count()).toBe(0);
  });

  it('saves settings as they are declared, and keeps a secret that is not typed again', async () => {
    const sandbox = useSandbox();
    const configSchema = {
      minutes: { type: 'number', min: 1, step: 5, default: 30 },
      key: { type: 'secret', required: true },
    };
    await addCompanion(sandbox, {
      id: 'test.form',
      permissions: ['status', 'commands'],
      manifest: { configSchema },
      start: `ctx.config.onChange(({ minutes, key }) => ctx.status.set(minutes + ' ' + key));
        await ctx.commands.register({ id: 'a', title: 'Ask…', form: { fields: [{ id: 'b', type: 'text' }] } }, () => {});`,
    });
    const page = await visit(await (await sandbox.startHost()).url('control-center'));
    await page.getByRole('link', { name: 'Plugins' }).click();
    await button(page, 'Ask…').waitFor();

    for (const [label, typed, status] of [
      ['key', 'sesame', '30 sesame'],
      ['minutes', '45', '45 sesame'],
      ['minutes', '', '30 sesame'],
    ]) {
      await button(page, 'Settings of test.form').click();
      await page.getByRole('dialog').getByLabel(label).fill(typed);
      await button(page, 'Save').click();
      await expect
        .poll(() => page.locator('[data-plugin="test.form"]').textContent())
        .toContain(status);
    }
  });

  it('approves, configures and runs a plugin on the Plugins page, and shows why another broke', async () => {
    const sandbox = useSandbox();
    await addCompanion(sandbox, {
      id: 'test.bad',
      start: 'console.log("Brewing"); throw new Error("No tea");',
    });
    const host = await sandbox.startHost();
    const page = await visit(await host.url('control-center'));
    await page.getByRole('link', { name: 'Plugins' }).click();
    const dialog = page.getByRole('dialog');

    const timer = page.locator('[data-plugin="openpets.focus-timer"]');
    await timer.getByRole('switch').click();
    expect(await dialog.textContent()).toContain('Send desktop notifications');
    expect((await rowOf(host, 'openpets.focus-timer')).state).toBe('off');
    await button(dialog, 'Approve and turn on').click();

    await button(timer, 'Settings of Focus timer').click();
    await dialog.getByLabel('Minutes of focus').fill('40');
    await button(dialog, 'Save').click();
    await button(timer, 'Focus for 40 min').waitFor();
    await button(timer, 'Focus on…').click();
    await dialog.getByLabel('Minutes').fill('7');
    await button(dialog, 'Start').click();
    await expect.poll(() => timer.textContent()).toContain('Focus: 7 min left');

    await settled(host, 'test.bad');
    const bad = page.locator('[data-plugin="test.bad"]');
    expect(await bad.getByRole('alert').textContent()).toContain('It threw Error: No tea');
    await button(bad, 'Log and permissions of test.bad').click();
    expect(await dialog.getByRole('list', { name: 'Log' }).textContent()).toContain('Brewing');
    await button(dialog, 'Close').click();
    await button(bad, 'Remove test.bad').click();
    await button(dialog, 'Remove').click();
    await expect.poll(() => bad.count()).toBe(0);
  });

  it('brings a form’s error into view, and names the field by its label', async () => {
    const sandbox = useSandbox();
    const itemSchema = { name: { type: 'text', label: 'Name', required: true } };
    const notes = Array.from({ length: 12 }, (_, index) => [`note${index}`, { type: 'textarea' }]);
    const configSchema = {
      l: { type: 'list', label: 'Teas', itemSchema },
      ...Object.fromEntries(notes),
    };
    await addCompanion(sandbox, { id: 'test.form', manifest: { configSchema }, start: '' });
    const host = await sandbox.startHost();
    const page = await visit(`${await host.url('control-center')}#/plugins`);

    await button(page, 'Settings of test.form').click();
    await button(page, 'Add to Teas').click();
    await page.getByLabel('Name').fill(' ');
    await button(page, 'Save').click();
    const error = page.getByRole('alert');
    const isInView = await error.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect([await error.innerText(), isInView]).toEqual(['Teas, item 1: Name is missing.', true]);
  });

  it('shows a failure that comes after its dialog was closed', async () => {
    const sandbox = useSandbox();
    await addCompanion(sandbox, { id: 'test.tea', start: '' });
    const host = await sandbox.startHost();
    const page = await visit(`${await host.url('control-center')}#/plugins`);
    const held = new Promise((resolve) => page.route('**/plugins.remove', resolve));

    await button(page, 'Remove test.tea').click();
    await button(page, 'Remove').click();
    await button(page, 'Close').click();
    await (await held).abort();
    expect(await page.getByRole('alert').innerText()).toContain('OpenPets did not answer');
  });
});

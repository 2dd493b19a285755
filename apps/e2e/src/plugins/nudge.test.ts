import { readFileSync } from 'node:fs';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { useProduct } from '../../test/pages.ts';
import { leaveOverdueWait, rowOf, settled } from './companions.ts';

const ID = 'openpets.waiting-nudge';
const STATE = readFileSync(new URL('../../fixtures/plugins/nudge-state-v1.json', import.meta.url));

describe.skipIf(lacks('chromium'))('the waiting nudge', () => {
  const start = useProduct();

  /** A host that finds a session which has waited for five minutes, and the nudge turned off. */
  async function startOverdue(settings = {}) {
    const sandbox = useSandbox();
    await leaveOverdueWait(sandbox);
    const product = await start({}, sandbox);
    await product.context.addInitScript(() => {
      window.showing = new Set();
      window.Notification = class extends Notification {
        static permission = 'granted';
        constructor(title, options) {
          super(title, options);
          showing.add(this);
        }
        close() {
          showing.delete(this);
        }
      };
    });
    await product.host.call('settings.update', settings);
    const page = await product.open('pet');
    await sandbox.openpets(['plugin', 'enable', ID, '--yes']);
    return { ...product, page, bubble: page.locator('[data-plugin-bubble]') };
  }

  test('drops the project’s name once names are hidden', async () => {
    const { host, bubble } = await startOverdue();
    expect(await bubble.innerText()).toContain('merger');
    await host.call('settings.update', { hideProjectNames: true });
    await expect.poll(() => bubble.innerText()).not.toContain('merger');
    expect(await bubble.innerText()).toContain('Waiting 5 min');
  });

  test('speaks the language that is set, and goes when its session is muted', async () => {
    const { host, bubble } = await startOverdue();
    await host.call('settings.update', { language: 'es' });
    await expect.poll(() => bubble.innerText()).toContain('Lleva 5 min esperando aprobación.');
    await host.call('sessions.mute', { id: 'claude:a', muted: true });
    await expect.poll(() => bubble.count()).toBe(0);
  });

  test('notifies once "do not disturb" ends, and takes that back when the agent is answered', async () => {
    const { host, page, send } = await startOverdue({ doNotDisturb: true });
    const titles = () => page.evaluate(() => [...showing].map(({ title }) => title));
    const status = async () => (await rowOf(host, ID)).surface?.status?.text;
    await expect.poll(status).toBe('Agents waiting for you: 1');
    expect(await titles()).toEqual([]);
    await host.call('settings.update', { doNotDisturb: false });
    await expect.poll(titles).toEqual(['Waiting nudge: An agent still needs you']);
    await send('a', { kind: 'resume' });
    await expect.poll(titles).toEqual([]);
  });

  test('stays snoozed through a restart', async () => {
    const { sandbox, host, bubble } = await startOverdue();
    const status = async (running) => (await rowOf(running, ID)).surface?.status?.text;
    await bubble.getByRole('button', { name: 'Snooze 15 min' }).click();
    await expect.poll(() => status(host)).toBe('Agents waiting for you: 1, snoozed: 1');
    await host.stop();

    const restarted = await sandbox.startHost();
    await expect.poll(() => status(restarted)).toBe('Agents waiting for you: 1, snoozed: 1');
    expect((await rowOf(restarted, ID)).surface.bubbles).toEqual([]);
  });

  test('keeps running for someone who approved it before it stored anything', async () => {
    const sandbox = useSandbox();
    sandbox.write(`.openpets/plugins/${ID}/state.json`, STATE);
    expect(await settled(await sandbox.startHost(), ID)).toMatchObject({ state: 'running' });
  });
});

import { join } from 'node:path';
import { installFromConda } from '@open-pets/agents/shells';
import { freePort, waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { accessibilityFaults, useProduct } from '../../test/pages.ts';
import { leaveOverdueWait } from './companions.ts';

const ID = 'openpets.phone-alerts';
const isSkipped = lacks('chromium', 'micromamba');
const NTFY = isSkipped ? '' : join(await installFromConda('ntfy', ['ntfy=2.21.0']), 'ntfy');

async function startNtfy(sandbox, address) {
  const config = sandbox.write('ntfy.yml', `listen-http: "${address}"\n`);
  sandbox.spawn(NTFY, ['serve', '--config', config]);
  await waitFor('ntfy to listen', () => fetch(`http://${address}/v1/health`).catch(() => false));
}

async function messagesAt(topic) {
  const lines = await (await fetch(`${topic}/json?poll=1`)).text();
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).message);
}

describe.skipIf(isSkipped)('phone alerts, with a real ntfy', () => {
  const start = useProduct();

  it('asks before it uses an address, shows a failure, and then reaches the topic', async () => {
    const sandbox = useSandbox();
    await leaveOverdueWait(sandbox);
    const server = `127.0.0.1:${await freePort()}`;
    const topic = `http://${server}/pets`;
    const { host, open } = await start({}, sandbox);
    await host.call('sessions.rename', { id: 'claude:a', name: '合并' });
    const page = await open('control-center', '#/plugins');
    const card = page.locator(`[data-plugin="${ID}"]`);
    const dialog = page.getByRole('dialog');
    const press = (name) => page.getByRole('button', { name, exact: true }).click();

    await card.getByRole('switch').click();
    expect(await dialog.innerText()).toContain('it can send their names and states');
    await press('Approve and turn on');
    await expect.poll(() => card.innerText()).toContain('Enter an address');

    await press('Settings of Phone alerts');
    await dialog.getByLabel('Minutes before an alert').fill('60');
    await dialog.getByLabel('Address').fill(`http://me:secret@${server}/pets`);
    await press('Save');
    expect(await dialog.getByRole('alert').innerText()).toContain('must not hold a user name');
    await dialog.getByLabel('Address').fill(topic);
    await press('Save');
    await dialog.getByText(`Connect to ${server}`).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press('Approve and turn on');

    await press('Send a test alert');
    await expect.poll(() => card.innerText()).toMatch(/Not sent.*nothing listens there/);
    await startNtfy(sandbox, server);
    await press('Send a test alert');
    await expect.poll(() => card.innerText()).toContain('The test was sent');

    await host.call('plugins.configure', { pluginId: ID, values: { minutes: 1, sendLabel: true } });
    await expect
      .poll(() => messagesAt(topic))
      .toEqual([
        expect.stringContaining('This is a test.'),
        expect.stringMatching(/^Claude Code · 合并 has waited \d min for approval\.$/),
      ]);
  });
});

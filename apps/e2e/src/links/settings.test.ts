import { joinCommand } from '@open-pets/protocol';
import { lacks } from '@open-pets/testing/browser';
import { describe, expect, test } from 'vitest';
import { accessibilityFaults, useProduct } from '../../test/pages.ts';
import { farMachine, hook, loginTo } from './far-machine.ts';

describe.skipIf(lacks('chromium'))('Control Center: links', () => {
  const start = useProduct();

  test('a link is refused with its reason, added, lost, tried again and removed', async () => {
    const far = await farMachine();
    const { host, open } = await start();
    const page = await open('control-center', '#/settings/remote');
    const section = page.getByRole('region', { name: 'Linked machines' });
    async function add(command: string) {
      await section.getByLabel('Machine', { exact: true }).fill('build');
      await section.getByLabel('Command').fill(command);
      await page.keyboard.press('Enter');
    }

    await add(`sh -c "echo '<b>no route</b>' >&2"`);
    await section.getByRole('alert').getByText('<b>no route</b>').waitFor();
    await add(joinCommand(loginTo(far)));
    await hook(far, 'PermissionRequest', 'one');
    await section.locator('[data-state=connected]').getByText('1 session').waitFor();

    const launcher = far.read('.openpets/relay.sh');
    far.write('.openpets/relay.sh', '');
    process.kill(JSON.parse(far.read('.config/OpenPets/runtime/ipc.json')).pid);
    await section.locator('[data-state=down]').getByText('is not set up').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await section.getByRole('button', { name: 'Try again to reach build' }).click();
    far.write('.openpets/relay.sh', launcher);
    await section.locator('[data-state=connected]').waitFor();

    await section.getByRole('button', { name: 'Remove the link to build' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await section.locator('[data-link]').waitFor({ state: 'detached' });
    expect(await host.sessions()).toEqual([]);
  });
});

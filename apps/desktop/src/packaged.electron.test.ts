import { waitFor } from '@open-pets/testing';
import { expect, inject, it } from 'vitest';
import { DEBUGGING, Shell, useDesktop } from '../test/shell.ts';

const app = inject('packagedApp');

it('runs its own host and a plugin, opens its Control Center when started again, and stops', async () => {
  const desktop = await useDesktop();
  const { sandbox } = desktop;
  const shell = new Shell(desktop, await sandbox.hostOf(sandbox.spawn(app, [DEBUGGING])));
  const pet = await shell.pet();
  await shell.send('api', { kind: 'wait', need: 'approval' });
  await pet.page.locator('[data-badge]').waitFor();

  await sandbox.openpets(['plugin', 'new', 'stretch', '--template', 'reminder']);
  await sandbox.openpets(['plugin', 'add', 'stretch', '--yes']);
  expect(await pet.page.locator('[data-plugin-bubble]').innerText()).toContain('stretch');

  expect((await sandbox.run(app, [])).code).toBe(0);
  await expect.poll(() => desktop.windows('--name', 'Control Center')).toHaveLength(1);

  await sandbox.openpets(['stop']);
  await expect.poll(() => shell.host.child.process.exitCode).toBe(0);
});

it('has a name of its own, and cannot be used as Node', async () => {
  const desktop = await useDesktop();
  const { sandbox } = desktop;
  const env = { ELECTRON_RUN_AS_NODE: '1' };
  const host = await sandbox.hostOf(sandbox.spawn(app, [], { env }));
  const window = await waitFor(
    'a pet',
    async () => (await new Shell(desktop, host).petWindows())[0],
  );
  expect(await desktop.run('xprop', '-id', window, 'WM_CLASS')).toMatch(/openpets.companion/i);
});

it('starts its AppImage again under XWayland', async () => {
  const { sandbox } = await useDesktop();
  const APPIMAGE = sandbox.write('app.AppImage', '#!/bin/sh\necho "$@" >~/relaunched\n', 0o755);
  await sandbox.run(app, [], { env: { APPIMAGE, WAYLAND_DISPLAY: 'wayland-0' } });
  await expect.poll(() => sandbox.read('relaunched')).toBe('--ozone-platform=x11\n');
});

it('loads no page without the sandbox, and opens the pet in the browser', async () => {
  const desktop = await useDesktop();
  const { sandbox } = desktop;
  sandbox.write('bin/xdg-open', '#!/bin/sh\necho "$1" >~/opened\n', 0o755);
  const env = { PATH: `${sandbox.path('bin')}:${sandbox.env.PATH}` };
  const host = await sandbox.hostOf(sandbox.spawn(app, ['--no-sandbox', DEBUGGING], { env }));
  await expect
    .poll(() => sandbox.read('opened') ?? '')
    .toMatch(/^http:\/\/127\.0\.0\.1:\d+\/pet\?ticket=/);
  expect(await new Shell(desktop, host).renderers()).toEqual([]);
});

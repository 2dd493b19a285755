import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '@open-pets/testing';
import { describe, expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';
import { loginEntry } from './login-entry.ts';

describe('places', () => {
  const FILE = '.openpets/places.json';
  const place = { x: 5, y: 6 };

  it('open from version 1, change one at a time, and go at a reset', async () => {
    const { sandbox, call } = await useCore();
    sandbox.write(FILE, readFileSync(new URL('fixtures/places-v1.json', import.meta.url)));
    await call('places.save', { key: 'bolt', place });
    const places = { '@default': { x: 1740, y: 1040 }, bolt: place };
    expect(await call('places.list')).toEqual({ places });

    const host = await sandbox.startHost();
    await host.call('host.reset-position');
    await expect.poll(() => host.call('places.list')).toEqual({ places: {} });
  });

  it('keep and report a file that cannot be read', async () => {
    const { sandbox, call, view } = await useCore();
    sandbox.write(FILE, '{"version": 2}');
    await expect(call('places.save', { key: 'bolt', place })).rejects.toThrow('left as it is');
    expect(view().problems).toMatchObject([{ id: 'places' }]);
    expect(sandbox.read(FILE)).toBe('{"version": 2}');
  });
});

describe('start at login', () => {
  const ENTRY = '.config/autostart/openpets-companion.desktop';

  it('follows the setting and a moved product, and leaves a deleted entry deleted', async () => {
    const { sandbox, call } = await useCore();
    await call('settings.update', { startAtLogin: true });
    const written = sandbox.read(ENTRY);
    expect(written).toContain(`"${join(DIST, 'openpets.cjs')}" "start"\n`);

    sandbox.write(ENTRY, written.replace(DIST, '/before/the/move'));
    await useCore(sandbox);
    expect(sandbox.read(ENTRY)).toBe(written);

    rmSync(sandbox.path(ENTRY));
    expect((await useCore(sandbox)).view().settings.startAtLogin).toBe(false);
    expect(sandbox.read(ENTRY)).toBeUndefined();

    sandbox.write(ENTRY, written);
    await call('settings.update', { startAtLogin: false });
    expect(sandbox.read(ENTRY)).toBeUndefined();
  });

  it.each([
    ['.config/autostart', 'cannot be changed'],
    ['.openpets/settings.json', 'cannot be read'],
  ])('stays off, with no entry, when %s is in the way', async (path, message) => {
    const { sandbox, call, view } = await useCore();
    sandbox.write(path, 'a file in the way');
    await expect(call('settings.update', { startAtLogin: true })).rejects.toThrow(message);
    expect([view().settings.startAtLogin, existsSync(sandbox.path(ENTRY))]).toEqual([false, false]);
  });

  it.each([
    ['linux', '/h', '/h/.config/autostart/', String.raw`Exec="/R&D 100%% \\$x/node" "start"`],
    ['darwin', '/h', '/h/Library/LaunchAgents/', '<string>/R&amp;D 100% $x/node</string>'],
    ['win32', 'C:\\h', '\\Start Menu\\Programs\\Startup\\', '/min "/R&D 100%% $x/node" "start"'],
  ])('quotes the command for %s', (platform, home, folder, command) => {
    const { path, text } = loginEntry({ platform, home, env: {} }, ['/R&D 100% $x/node', 'start']);
    expect(path).toContain(folder);
    expect(text).toContain(command);
  });
});

import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { discoveryPaths } from './paths.ts';

const USUAL = '/h/.config/OpenPets/runtime/ipc.json';

it.each([
  ['darwin', '/h', {}, ['/h/Library/Application Support/OpenPets/runtime/ipc.json']],
  ['win32', 'C:\\h', { APPDATA: 'D:\\data' }, ['D:\\data\\OpenPets\\runtime\\ipc.json']],
  ['win32', 'C:\\h', {}, ['C:\\h\\AppData\\Roaming\\OpenPets\\runtime\\ipc.json']],
  ['linux', '/h', {}, [USUAL]],
  ['linux', '/h', { XDG_CONFIG_HOME: '/x' }, ['/x/OpenPets/runtime/ipc.json', USUAL]],
  ['linux', '/h', { XDG_CONFIG_HOME: 'relative' }, [USUAL]],
  ['linux', '/h', { OPENPETS_DISCOVERY_FILE: '/own.json' }, ['/own.json']],
])('finds the discovery file on %s in %s with %j', (platform, home, env, paths) => {
  expect(discoveryPaths({ platform, home, env })).toEqual(paths);
});

describe.runIf(process.platform === 'linux')('the runtime directory', () => {
  const pathsWith = (XDG_RUNTIME_DIR) =>
    discoveryPaths({ platform: 'linux', home: '/h', env: { XDG_RUNTIME_DIR } });

  it('comes first while it is a real folder that only the user can enter', () => {
    const sandbox = useSandbox();
    const folder = sandbox.env.XDG_RUNTIME_DIR;
    expect(pathsWith(folder)).toEqual([join(folder, 'openpets', 'ipc.json'), USUAL]);

    symlinkSync(folder, sandbox.path('link'));
    expect(pathsWith(sandbox.path('link'))).toEqual([USUAL]);
    chmodSync(folder, 0o750);
    expect(pathsWith(folder)).toEqual([USUAL]);
  });
});

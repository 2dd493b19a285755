import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { agentFolder, programFolders } from './folders.ts';
import { findNode, lastingNodePaths } from './node-path.ts';
import { findProgram, installedVersion } from './programs.ts';

const linux = { platform: 'linux', home: '/home/z', env: { PATH: '/usr/bin:.::bin' } };
const mac = { platform: 'darwin', home: '/Users/z', env: { PATH: '/usr/bin' } };
const windows = { platform: 'win32', home: 'C:\\Users\\z', env: { Path: 'C:\\Windows;.' } };

function useMachine(PATH = '') {
  const sandbox = useSandbox();
  const link = (path, target) => {
    mkdirSync(dirname(sandbox.path(path)), { recursive: true });
    symlinkSync(target, sandbox.path(path));
    return sandbox.path(path);
  };
  const folders = PATH.split(':').map((folder) => sandbox.path(folder));
  const machine = { platform: 'linux', home: sandbox.home, env: { PATH: folders.join(':') } };
  const program = (path) => sandbox.write(path, '#!/bin/sh\n', 0o755);
  return { sandbox, link, program, search: { machine, programs: {} } };
}

describe('where programs are looked for', () => {
  test('Linux, without the relative entries of PATH', () => {
    expect(programFolders(linux, ['v22.1.0'])).toEqual([
      '/usr/bin',
      '/home/z/.local/share/fnm/aliases/default/bin',
      '/home/z/.fnm/aliases/default/bin',
      '/home/z/.volta/bin',
      '/home/z/.nvm/versions/node/v22.1.0/bin',
      '/home/z/.local/bin',
    ]);
  });

  test('macOS', () => {
    const fnm = '/Users/z/Library/Application Support/fnm/aliases/default/bin';
    expect(programFolders(mac, [])).toEqual(expect.arrayContaining([fnm, '/opt/homebrew/bin']));
  });

  test('Windows', () => {
    const folders = programFolders(windows, []);
    expect(folders[0]).toBe('C:\\Windows');
    expect(folders).toEqual(
      expect.arrayContaining([
        'C:\\Users\\z\\AppData\\Roaming\\npm',
        'C:\\Users\\z\\AppData\\Roaming\\fnm\\aliases\\default',
        'C:\\Users\\z\\AppData\\Local\\Volta\\bin',
        'C:\\Users\\z\\scoop\\shims',
        'C:\\ProgramData\\scoop\\shims',
      ]),
    );
  });

  test('Windows, with Scoop and fnm moved by their variables', () => {
    const env = { SCOOP: 'D:\\mine', SCOOP_GLOBAL: 'D:\\all', FNM_DIR: 'D:\\fnm' };
    expect(programFolders({ ...windows, env }, [])).toEqual(
      expect.arrayContaining(['D:\\mine\\shims', 'D:\\all\\shims', 'D:\\fnm\\aliases\\default']),
    );
  });

  test.each([
    [linux, undefined, '/home/z/.x'],
    [linux, '', '/home/z/.x'],
    [linux, '/srv/x/', '/srv/x'],
    [mac, '~/work', '/Users/z/work'],
    [windows, undefined, 'C:\\Users\\z\\.x'],
    [windows, 'D:\\x', 'D:\\x'],
  ])("an agent's folder (%#)", (machine, moved, expected) => {
    expect(agentFolder({ ...machine, env: { X_HOME: moved } }, 'X_HOME', '.x')).toBe(expected);
  });
});

describe('finding a program', () => {
  test("takes nvm's newest version, and PATH before that", () => {
    const { program, search } = useMachine('bin');
    program('.nvm/versions/node/v9.0.0/bin/acme');
    const newest = program('.nvm/versions/node/v22.0.0/bin/acme');
    expect(findProgram(search, 'acme')).toBe(newest);
    const onPath = program('bin/acme');
    expect(findProgram(search, 'acme')).toBe(onPath);
  });

  test('runs nothing else in place of a path that the user set', () => {
    const { program, search, sandbox } = useMachine('bin');
    program('bin/acme');
    const programs = { acme: sandbox.path('opt/acme') };
    expect(findProgram({ ...search, programs }, 'acme')).toBeUndefined();
    expect(program('opt/acme')).toBe(findProgram({ ...search, programs }, 'acme'));
  });

  test('reads the version from the files, but only from the right package', () => {
    const { program, link, sandbox } = useMachine();
    sandbox.write('lib/acme/package.json', '{"name":"@acme/cli","version":"1.2.3"}');
    const fromNpm = link('bin/acme', program('lib/acme/bin/cli.js'));
    expect(installedVersion(fromNpm, '@acme/cli')).toBe('1.2.3');
    expect(installedVersion(fromNpm, 'other')).toBeUndefined();
    expect(installedVersion(link('bin/b', program('versions/2.1.7')), undefined)).toBe('2.1.7');
  });
});

describe('the Node that a config names', () => {
  test.each([
    [mac, '/opt/homebrew/Cellar/node@22/22.1.0/bin/node', '/opt/homebrew/opt/node@22/bin/node'],
    [linux, '/snap/node/9182/bin/node', '/snap/node/current/bin/node'],
    [
      windows,
      'C:\\scoop\\apps\\nodejs-lts\\22.1.0\\node.exe',
      'C:\\scoop\\apps\\nodejs-lts\\current\\node.exe',
    ],
  ])('follows the upgrades of its installer (%#)', (machine, real, lasting) => {
    expect(lastingNodePaths(machine, real)[0]).toBe(lasting);
  });

  test("is fnm's default alias, and never its link for one shell", () => {
    const { program, link, search } = useMachine('fnm_multishells/1/bin');
    const real = program('.fnm/node-versions/v22/bin/node');
    link('fnm_multishells/1/bin/node', real);
    expect(findNode(search, real)).toBe(real);
    const alias = link('.fnm/aliases/default/bin/node', real);
    expect(findNode(search, real)).toBe(alias);
  });

  test("is Volta's shim", () => {
    const { program, search } = useMachine();
    const shim = program('.volta/bin/node');
    expect(findNode(search, program('.volta/tools/image/node/22.0.0/bin/node'))).toBe(shim);
  });

  test('is not another Node that comes first on PATH', () => {
    const { program, search } = useMachine('old');
    program('old/node');
    const running = program('new/node');
    expect(findNode(search, running)).toBe(running);
  });

  test("is the user's own link as they wrote it", () => {
    const { program, link, search } = useMachine();
    const node = link('current/node', program('v22/node'));
    expect(findNode({ ...search, programs: { node } })).toBe(node);
  });
});

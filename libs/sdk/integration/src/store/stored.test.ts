import { fileURLToPath } from 'node:url';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { readAdded } from './added.ts';
import { listConnections } from './connections.ts';
import { readDisplaced } from './displaced.ts';
import { readProgramPaths, saveProgramPaths } from './program-paths.ts';

const machineAt = (home) => ({ platform: process.platform, home, env: {} });

test('version 1 of each stored format opens', () => {
  const machine = machineAt(fileURLToPath(new URL('fixtures', import.meta.url)));
  expect(readProgramPaths(machine)).toEqual({ claude: '/opt/claude/bin/claude' });
  expect(readAdded(machine)).toEqual([{ id: 'acme', name: 'Acme', folder: '/src/acme' }]);
  expect(listConnections(machine)).toMatchObject([
    { id: 'acme', flags: { profile: 'web' }, bundles: [{}, { source: '/src/acme/mapping.cjs' }] },
  ]);
  const path = `${machine.home}/.openpets/displaced/acme-0123456789abcdef.json`;
  expect(readDisplaced({ path, syntax: 'json' })).toEqual({ command: 'python', args: ['pets.py'] });
});

test.each(['{"version":2,"programs":{}}', '{"version":1,'])('%s is named and kept', (text) => {
  const sandbox = useSandbox();
  const path = sandbox.write('.openpets/programs.json', text);
  expect(() => saveProgramPaths(machineAt(sandbox.home), { node: '/n' })).toThrow(path);
  expect(sandbox.read(path)).toBe(text);
});

test('a blank file is an absent one', () => {
  const sandbox = useSandbox();
  sandbox.write('.openpets/programs.json', '\uFEFF\r\n');
  expect(readProgramPaths(machineAt(sandbox.home))).toEqual({});
});

test('a record cannot name a bundle outside our folder', () => {
  const sandbox = useSandbox();
  const record = {
    version: 1,
    id: 'a',
    scope: 'user',
    folder: '/',
    flags: {},
    bundles: [{ file: '..' }],
  };
  sandbox.write('.openpets/connections/a.json', JSON.stringify(record));
  expect(() => listConnections(machineAt(sandbox.home))).toThrow('cannot be read');
});

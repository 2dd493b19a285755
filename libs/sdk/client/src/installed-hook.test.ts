import { useSandbox } from '@open-pets/testing/vitest';
import { afterEach, expect, test, vi } from 'vitest';
import { hasWorkingHook } from './installed-hook.ts';

afterEach(() => vi.useRealTimers());

/** A project with two hooks that start a stand-in for Node, which counts how often it is run. */
function projectWithNode(version: string) {
  const sandbox = useSandbox();
  const script = `#!/bin/sh\necho run >>'${sandbox.path('runs')}'\necho ${version}\n`;
  sandbox.write('bin/node', script, 0o755);
  sandbox.write('.openpets/settings.json', '{}');
  sandbox.write('hooks.json', JSON.stringify(Array(2).fill('node hook.cjs --openpets-managed')));
  const env = { HOME: sandbox.home, PATH: sandbox.path('bin') };
  return {
    sandbox,
    works: () => hasWorkingHook(sandbox.path('hooks.json'), { args: [], env }),
    runs: () => sandbox.read('runs')?.match(/run/g)?.length,
  };
}

test.each([
  ['v22.1.0', true],
  ['v18.20.4', false],
])('Node %s on the PATH is asked for its version once in five minutes', (version, canRun) => {
  const { works, runs } = projectWithNode(version);
  expect([works(), works()]).toEqual([canRun, canRun]);
  expect(runs()).toBe(1);

  vi.setSystemTime(Date.now() + 5 * 60_000);
  expect(works()).toBe(canRun);
  expect(runs()).toBe(2);
});

test.each(['null', '5', '{}', '[null]', '[{"at":"now"}]'])(
  'remembered versions that are damaged (%s) are written afresh',
  (answers) => {
    const { sandbox, works, runs } = projectWithNode('v22.1.0');
    sandbox.write('.openpets/node-versions.json', `{"version":1,"answers":${answers}}`);
    expect([works(), works()]).toEqual([true, true]);
    expect(runs()).toBe(1);
  },
);

test('a Node that gave no version is asked again', () => {
  const { works, runs } = projectWithNode('');
  expect([works(), works()]).toEqual([true, true]);
  expect(runs()).toBe(2);
});

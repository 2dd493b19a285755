// One fresh clone goes through a release. The tests follow on from each other.
import { readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, readManifest } from '@open-pets/build';
import { Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import semver from 'semver';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import {
  expectHookToReport,
  expectWholeProduct,
  filesUnder,
  freshClone,
  npm,
  readJson,
  startAndSeePet,
  succeed,
  whileRunning,
} from '../test/installing.ts';
import { LocalRegistry } from './local-registry.ts';

const { version } = readManifest(ROOT);
const next = semver.inc(version, 'minor');

const maintainer = new Sandbox();
afterAll(() => maintainer.dispose());

let clone;
let tarball;
const pack = async () => join(clone, (await npm(maintainer, clone, 'pack', '--silent')).trim());
const builtAt = () => statSync(join(clone, 'dist/host.cjs')).mtimeMs;
const nx = (...args) => ['node', join(clone, 'node_modules/.bin/nx'), ...args];

beforeAll(async () => {
  clone = await freshClone(maintainer);
  tarball = await pack();
}, 600_000);

it('installs every built file into a project, from the tarball of a fresh clone', async () => {
  const sandbox = useSandbox();
  sandbox.write(join(sandbox.project, 'package.json'), '{}');
  await npm(sandbox, sandbox.project, 'install', '--offline', tarball);

  const installed = join(sandbox.project, 'node_modules/openpets/dist');
  expect(filesUnder(installed)).toEqual(filesUnder(join(clone, 'dist')));
  await expectWholeProduct(sandbox, join(sandbox.project, 'node_modules/.bin/openpets'));
});

it('starts from the clone without building again', async () => {
  const sandbox = useSandbox();
  const before = builtAt();
  const start = ['npm', 'start', '--', '--headless'];
  onTestFinished(() => sandbox.openpets(['stop']));
  await startAndSeePet(sandbox, start, { cwd: clone });
  expect(builtAt()).toBe(before);
});

it('moves every manifest to the next version', async () => {
  await npm(maintainer, clone, 'exec', '--', 'nx', 'release', 'version', next);

  const listing = await succeed(maintainer, ['git', 'ls-files', '*package.json'], { cwd: clone });
  const ours = listing
    .split('\n')
    .filter((file) => /(^|\/)package\.json$/.test(file) && !/templates|fixtures|pinned/.test(file));
  expect(ours).toContain('libs/integrations/pi/package/package.json');
  expect(ours.filter((file) => readJson(clone, file).version !== next)).toEqual([]);
  expect(readJson(clone, 'package-lock.json').version).toBe(next);
});

it('keeps hooks working when a global install is moved, and then upgraded', async () => {
  const sandbox = useSandbox();
  await npm(sandbox, sandbox.project, 'install', '--global', '--offline', tarball);
  const openpets = sandbox.path('prefix/bin/openpets');
  await expectWholeProduct(sandbox, openpets);
  const settings = sandbox.read('.claude/settings.json');

  renameSync(sandbox.path('prefix'), sandbox.path('moved'));
  const moved = sandbox.path('moved/bin/openpets');
  await whileRunning(sandbox, moved, () => expectHookToReport(sandbox, moved));

  renameSync(sandbox.path('moved'), sandbox.path('prefix'));
  await npm(sandbox, sandbox.project, 'install', '--global', '--offline', await pack());
  expect(await succeed(sandbox, [openpets, '--version'])).toBe(`${next}\n`);
  sandbox.write('.openpets/runtime/claude-hook.cjs', '// The hook of an earlier build.\n');
  const hook = readFileSync(join(clone, 'dist/runtime/claude-hook.cjs'), 'utf8');
  await whileRunning(sandbox, openpets, async () => {
    await expect.poll(() => sandbox.read('.openpets/runtime/claude-hook.cjs')).toBe(hook);
    await expectHookToReport(sandbox, openpets);
  });
  expect(sandbox.read('.claude/settings.json')).toBe(settings);
});

it('publishes only to a registry that is named', async () => {
  const registry = await LocalRegistry.start();
  onTestFinished(() => registry.stop());
  // It is npm's default too, so a broken refusal would publish nowhere else.
  registry.useIn(maintainer);
  const latest = async (name) => {
    const response = await fetch(new URL(`@open-pets/${name}`, registry.url));
    return (await response.json())['dist-tags']?.latest;
  };

  const [node, ...publish] = nx('release', 'publish');
  const unnamed = await maintainer.run(node, publish, { cwd: clone });
  expect(unnamed.code).not.toBe(0);
  expect(unnamed.stdout + unnamed.stderr).toContain('Name the registry');
  await maintainer.run('npm', ['publish', '--workspaces', '--ignore-scripts'], { cwd: clone });
  expect(await latest('client')).toBeUndefined();

  await succeed(maintainer, [node, ...publish, '--registry', registry.url], { cwd: clone });
  for (const name of ['cli', 'client', 'claude', 'openclaw', 'plugin-sdk']) {
    expect(await latest(name), name).toBe(next);
  }
});

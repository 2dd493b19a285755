import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { VERSION } from '@open-pets/protocol';
import { DIST, waitFor } from '@open-pets/testing';
import * as Effect from 'effect/Effect';
import * as Fiber from 'effect/Fiber';
import * as TestClock from 'effect/testing/TestClock';
import { list as listArchive } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { openclaw } from './index.ts';

const TARBALL = join(DIST, 'runtime', 'openclaw.tgz');
const CONSENT = '--force --accept-capabilities';
const NIX = { env: { OPENCLAW_NIX_MODE: '1' } };

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** What `list` and `inspect` print in a recorded state. The recordings' 0.0.1 is this version. */
function answers(name?: string): Record<string, string> {
  if (!name) return { list: '{"plugins":[{"id":"other"}]}' };
  const text = read(`../fixtures/${name}.json`).replaceAll('0.0.1', VERSION);
  if (name.startsWith('list')) return { list: text };
  return { inspect: text, list: JSON.stringify({ plugins: [JSON.parse(text).plugin] }) };
}

function standIn(trial: Trial, files: Record<string, string>, folder = ''): void {
  for (const [name, text] of Object.entries(files))
    trial.write(join(trial.bin, folder, name), text);
}

function prepare(trial: Trial, state?: string): void {
  trial.write(join(trial.bin, 'openclaw'), read('../test/openclaw.sh'), 0o755);
  standIn(trial, { ...answers(state), version: 'OpenClaw 2026.9.6 (eb377ac)\n', log: '' });
  // After an earlier uninstall, an install leaves the plugin disabled.
  for (const command of ['install', 'update']) {
    standIn(trial, answers('inspect-npm-disabled'), `after-${command}`);
  }
  standIn(trial, answers('inspect-npm-pack'), 'after-enable');
  standIn(trial, answers(), 'after-uninstall');
}

function trialIn(state?: string) {
  const trial = new Trial(openclaw, { product: DIST });
  onTestFinished(() => trial.dispose());
  prepare(trial, state);
  const log = () => readFileSync(join(trial.bin, 'log'), 'utf8').split('\n').filter(Boolean);
  return { trial, log, changes: () => log().filter((line) => !line.endsWith('--json')) };
}

conformance(openclaw, { test, expect, prepare, product: DIST });

test.each([
  ['list-npm', 'installed', undefined],
  ['inspect-npm', 'installed', undefined],
  ['inspect-npm-pack', 'installed', undefined],
  ['inspect-npm-runtime', 'installed', undefined],
  ['inspect-runtime-blocked-hook', 'installed', undefined],
  ['inspect-npm-disabled', 'disabled', 'Installed and disabled'],
  ['inspect-npm-updated', 'needs-update', 'another build'],
  ['inspect-other-package', 'conflict', 'other-pets'],
  ['inspect-archive-runtime', 'conflict', 'Conflict'],
  ['inspect-folder-runtime', 'conflict', 'Conflict'],
  ['inspect-link-runtime', 'conflict', 'Conflict'],
  ['inspect-broken', 'conflict', 'Conflict'],
  ['inspect-broken-runtime', 'conflict', 'Conflict'],
  ['list-link-disabled', 'conflict', 'Conflict'],
  ['list-nix-mode', 'conflict', 'Conflict'],
  ['list-link-missing', 'invalid', 'install incomplete'],
  [undefined, 'missing', 'Not installed'],
])('%s is %s, from one quick command', async (state, status, reason) => {
  const { trial, log } = trialIn(state);
  const expected = { status, ...(reason && { reason: expect.stringContaining(reason) }) };
  expect(await trial.detect()).toMatchObject(expected);
  expect(log()).toEqual(['plugins list --json']);
  if (state?.startsWith('inspect'))
    expect(await trial.detect({ deep: true })).toMatchObject(expected);
});

test('it installs from our tarball and then enables, with a fresh look after each', async () => {
  const { trial, log } = trialIn();
  await trial.run('connect');
  const look = 'plugins list --json';
  expect(log()).toEqual([
    look,
    // Nothing runs unless the inventory is still as it was when the plan was made.
    look,
    `plugins install npm-pack:${TARBALL} ${CONSENT}`,
    look,
    'plugins enable openpets',
    look,
  ]);
});

test.each([
  ['inspect-npm-disabled', 'bundled', []],
  ['inspect-npm-updated', 'bundled', [`plugins install npm-pack:${TARBALL} ${CONSENT}`]],
  ['inspect-npm-updated', 'published', [`plugins update @open-pets/openclaw@${VERSION}`]],
  [undefined, 'published', [`plugins install npm:@open-pets/openclaw@${VERSION} ${CONSENT}`]],
] as const)('from %s in %s mode it runs %j before enable', async (state, mode, expected) => {
  const { trial, changes } = trialIn(state);
  trial.write(join(trial.bin, 'npm'), '#!/bin/sh\necho independent\n', 0o755);
  await trial.run('connect', { mode });
  expect(changes()).toEqual([...expected, 'plugins enable openpets']);
});

test('other code under our name and version needs an update', async () => {
  const { trial } = trialIn();
  const [row] = JSON.parse(answers('list-npm').list).plugins;
  standIn(trial, { list: JSON.stringify({ plugins: [{ ...row, rootDir: trial.project }] }) });
  trial.write(join(trial.project, 'dist', 'index.js'), 'export default {};');
  expect((await trial.detect()).status).toBe('needs-update');
});

test("another package's plugin is neither replaced nor removed, whatever the list says", async () => {
  const { trial, changes } = trialIn('inspect-other-package');
  standIn(trial, answers('list-npm'));
  await expect(trial.run('connect', { force: true })).rejects.toThrow('other-pets');
  await trial.run('remove');
  expect(changes()).toEqual([]);
});

test('a command that exits with 0 and does nothing is not success, and is taken back', async () => {
  const { trial, changes } = trialIn();
  standIn(trial, answers('inspect-npm-disabled'), 'after-enable');
  await expect(trial.run('connect')).rejects.toThrow('Installed and disabled');
  expect(changes().slice(1)).toEqual([
    'plugins enable openpets',
    'plugins uninstall openpets --force',
  ]);
});

test.each([
  [{ list: 'Segmentation fault' }, 'error', 'Indeterminate'],
  [{ list: '{"plugins":"many"}' }, 'error', 'Indeterminate'],
  [{ list: '{"plugins":[{"id":"openpets"}]}' }, 'error', 'Indeterminate'],
  [{ version: 'Hello' }, 'error', 'Indeterminate'],
  [{ version: 'OpenClaw 2026.6.30' }, 'missing', 'Unsupported host'],
  [{ version: 'OpenClaw 2026.7.1-beta.2' }, 'missing', 'Unsupported host'],
])('given %j nothing is changed', async (files, status, reason) => {
  const { trial, changes } = trialIn();
  standIn(trial, files);
  expect(await trial.detect()).toMatchObject({
    status,
    action: 'none',
    reason: expect.stringContaining(reason),
  });
  await expect(trial.run('connect')).rejects.toThrow(reason);
  expect(changes()).toEqual([]);
});

test.each(['2026.7.1', '2026.7.1-2', '2026.10.1'])('OpenClaw %s is supported', async (version) => {
  const { trial } = trialIn();
  standIn(trial, { version });
  expect((await trial.detect()).action).toBe('connect');
});

test('a command that hangs leaves the state unknown, and is not tried again', async () => {
  const { trial, log } = trialIn();
  standIn(trial, { hang: '' });
  const detecting = Effect.gen(function* () {
    const fiber = yield* Effect.forkChild(openclaw.detect(trial.context()));
    yield* Effect.promise(() => waitFor('the command', () => log().length > 0));
    yield* TestClock.adjust('20 seconds');
    return yield* Fiber.join(fiber);
  });
  const { reason } = await Effect.runPromise(Effect.provide(detecting, TestClock.layer()));
  expect(reason).toMatch(/no answer within 20 s.*unknown/);
  expect(log()).toHaveLength(1);
});

test('under Nix the state is shown and nothing is changed', async () => {
  for (const [state, action, status] of [
    [undefined, 'connect', 'missing'],
    ['inspect-npm', 'remove', 'installed'],
  ] as const) {
    const { trial, changes } = trialIn(state);
    const detection = await trial.detect(NIX);
    expect(detection.status).toBe(status);
    expect(JSON.stringify(detection.findings)).toContain('Management disabled');
    await expect(trial.run(action, NIX)).rejects.toThrow('OPENCLAW_NIX_MODE');
    expect(changes()).toEqual([]);
  }
});

test('without the command it is unavailable, and --program finds one anywhere', async () => {
  const trial = new Trial(openclaw, { product: DIST });
  onTestFinished(() => trial.dispose());
  expect(await trial.detect()).toMatchObject({
    agentFound: false,
    reason: expect.stringContaining('Unavailable'),
  });
  await expect(trial.run('connect')).rejects.toThrow('not found');

  const programs = { openclaw: join(trialIn('list-npm').trial.bin, 'openclaw') };
  const detection = await Effect.runPromise(openclaw.detect({ ...trial.context(), programs }));
  expect(detection.status).toBe('installed');
});

test.each([
  ['inspect-npm-runtime', 'ok'],
  ['inspect-npm', 'error'],
])('the deep check of %s, by the hooks that it lists, is %s', async (state, level) => {
  const { trial } = trialIn(state);
  const context = trial.context({ deep: true });
  const findings = await Effect.runPromise(openclaw.doctor(context, await trial.detect()));
  expect(findings.at(-1)).toMatchObject({ level, message: expect.stringContaining('load') });
});

test('the tarball holds what the manifests point at', () => {
  const paths: string[] = [];
  listArchive({ file: TARBALL, sync: true, onReadEntry: ({ path }) => void paths.push(path) });
  const manifest = JSON.parse(read('../package/package.json'));
  const needed = ['package.json', 'openclaw.plugin.json', ...manifest.openclaw.extensions];
  expect(paths).toEqual(needed.map((name) => join('package', name)));
});

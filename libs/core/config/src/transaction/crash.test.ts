import {
  cpSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Sandbox } from '@open-pets/testing';
import * as Effect from 'effect/Effect';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { failure, snapshot } from '../../test/home.ts';
import { arrange, planScenario, watchedDisk } from '../../test/scenario.ts';
import { applyPlan, inspectJournal, recover } from '../index.ts';
import { Disk } from './disk.ts';

const sandbox = new Sandbox();
const program = join(sandbox.root, 'killed-run.cjs');
const machineAt = (home: string) => ({ platform: process.platform, home, env: {} });
const runUntil = (action: string, home: string, step: number) =>
  sandbox.run(process.execPath, [program, action, home, String(step)]);
const applyScenario = (home: string) =>
  applyPlan(machineAt(home), { steps: planScenario(home), notices: [] });

let homes = 0;
function freshHome() {
  const home = join(sandbox.root, `home-${homes++}`);
  arrange(home);
  return home;
}

const steps: string[] = [];
let oldState: object;
let newState: object;
let commitStep: number;

beforeAll(async () => {
  await build({
    entryPoints: [fileURLToPath(new URL('../../test/killed-run.ts', import.meta.url))],
    outfile: program,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
  const home = freshHome();
  oldState = snapshot(home);
  const disk = watchedDisk((_, operation, paths) => steps.push(`${operation} ${paths.at(-1)}`));
  await Effect.runPromise(Effect.provideService(applyScenario(home), Disk, disk));
  newState = snapshot(home);
  commitStep = steps.findLastIndex((step) => /^store .*journal\.json$/.test(step));
});
afterAll(() => sandbox.dispose());

test('killed at every step, a run recovers to exactly the old or the new bytes', async () => {
  expect(newState).not.toEqual(oldState);
  for (const [step, name] of steps.entries()) {
    const home = freshHome();
    expect((await runUntil('apply', home, step)).signal, name).toBe('SIGKILL');
    expect(() => JSON.parse(readFileSync(join(home, 'renamed.json'), 'utf8')), name).not.toThrow();

    const interrupted = existsSync(join(home, '.openpets', 'journal.json'));
    const findings = await Effect.runPromise(inspectJournal(machineAt(home)));
    expect(findings.length, name).toBe(Number(interrupted));

    await Effect.runPromise(recover(machineAt(home)));
    expect(snapshot(home), name).toEqual(step > commitStep ? newState : oldState);
    await Effect.runPromise(applyScenario(home));
    expect(snapshot(home), name).toEqual(newState);
  }
}, 240_000);

test('a recovery that is itself killed at any step can be run again', async () => {
  const home = freshHome();
  await runUntil('apply', home, commitStep);
  renameSync(home, `${home}-crashed`);
  let step = 0;
  for (; ; step++) {
    cpSync(`${home}-crashed`, home, { recursive: true });
    const { signal } = await runUntil('recover', home, step);
    await Effect.runPromise(recover(machineAt(home)));
    expect(snapshot(home), `step ${step}`).toEqual(oldState);
    rmSync(home, { recursive: true });
    if (!signal) break;
  }
  expect(step).toBeGreaterThan(10);
}, 240_000);

test('a run that was killed while it wrote the journal is recovered, and its draft is removed', async () => {
  const home = freshHome();
  await runUntil('apply', home, commitStep);
  writeFileSync(join(home, '.openpets', 'journal.json.2716093'), '{ "version": 1, "phase": "comm');
  await Effect.runPromise(recover(machineAt(home)));
  expect(snapshot(home)).toEqual(oldState);
  expect(readdirSync(join(home, '.openpets')).join()).not.toContain('journal');
});

test('a file that was edited after an interrupted write is refused, not guessed at', async () => {
  const home = freshHome();
  await runUntil('apply', home, commitStep);
  const path = join(home, 'claimed.json');
  writeFileSync(path, '{ "edited": true }');

  const error = await failure(recover(machineAt(home)));
  expect(error).toMatchObject({ reason: 'ambiguous-recovery', path });
  expect(readFileSync(path, 'utf8')).toBe('{ "edited": true }');
  const backups = readdirSync(join(home, '.openpets', 'backups'));
  expect(error.remedy).toContain(backups.find((name) => name.endsWith('claimed.json')));
  expect(await Effect.runPromise(inspectJournal(machineAt(home)))).toEqual([
    { level: 'error', message: error.message, remedy: error.remedy },
  ]);
});

test('two processes started together leave the change made once', async () => {
  const home = freshHome();
  const runs = await Promise.all([runUntil('apply', home, -1), runUntil('apply', home, -1)]);
  // One may plan while the other is half way; it is then told that the files have changed.
  expect(runs.filter(({ code, stderr }) => code !== 0 && !stderr.includes('changed'))).toEqual([]);
  expect(runs.some(({ code }) => code === 0)).toBe(true);
  expect(snapshot(home)).toEqual(newState);
});

import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import * as Fiber from 'effect/Fiber';
import * as TestClock from 'effect/testing/TestClock';
import { describe, expect, test } from 'vitest';
import { failure, snapshot, useHome } from '../../test/home.ts';
import { type CommandStep, inspectJournal, recover } from '../index.ts';

function useEdit() {
  const home = useHome();
  const path = home.sandbox.write('a.md', 'old');
  const steps = Effect.runSync(home.files.writeOwned({ path }, 'new'));
  return { ...home, path, steps };
}

const modeOf = (path: string) => statSync(path).mode & 0o777;

test('a mode is kept, and new files, folders and backups are private', async () => {
  const { sandbox, files, apply, applying, path, steps } = useEdit();
  chmodSync(path, 0o666);
  const { backups } = await Effect.runPromise(applying(steps));
  await apply(files.writeOwned({ path: sandbox.path('made/b.md') }, 'new'));
  expect(backups.map((backup) => readFileSync(backup, 'utf8'))).toEqual(['old']);
  expect([path, ...backups, sandbox.path('made'), sandbox.path('made/b.md')].map(modeOf)).toEqual([
    0o666, 0o600, 0o700, 0o600,
  ]);
});

test('the five newest backups of a file are kept, none of them in the project', async () => {
  const { sandbox, files, apply } = useHome();
  const file = { path: join(sandbox.project, 'a.md'), project: sandbox.project };
  for (let version = 0; version < 8; version++) await apply(files.writeOwned(file, `${version}`));
  const folder = sandbox.path('.openpets/backups');
  const kept = readdirSync(folder).map((name) => sandbox.read(join(folder, name)));
  expect(kept).toEqual(['2', '3', '4', '5', '6']);
  expect(readdirSync(sandbox.project)).toEqual(['a.md']);
});

test('the same plan, applied twice at once, lands once', async () => {
  const { sandbox, applying, steps } = useEdit();
  const runs = await Promise.all([1, 2].map(() => Effect.runPromise(applying(steps))));
  expect(runs.flatMap(({ backups }) => backups)).toHaveLength(1);
  expect(sandbox.read('a.md')).toBe('new');
});

describe('locks', () => {
  const LOCKS = ['.a.md.openpets.lock', '.openpets/journal.lock'];
  const owner = (pid: number) => JSON.stringify({ pid, host: hostname() });

  test.each([
    ['a dead process', owner(spawnSync('true').pid), 0],
    ['a process whose pid has been reused', owner(process.pid), 3600],
    ['a process that died before naming itself', '', 10],
  ])('the lock of %s does not block', async (_, content, ageSeconds) => {
    const { sandbox, applying, steps } = useEdit();
    const then = Date.now() / 1000 - ageSeconds;
    for (const name of LOCKS) utimesSync(sandbox.write(name, content), then, then);
    await Effect.runPromise(applying(steps));
    expect(['a.md', ...LOCKS].map((name) => sandbox.read(name))).toEqual([
      'new',
      undefined,
      undefined,
    ]);
  });

  test.each(LOCKS)("a live owner's %s is waited for, and then named", async (name) => {
    const { sandbox, applying, steps } = useEdit();
    const lock = sandbox.write(name, owner(process.pid));
    const waiting = Effect.gen(function* () {
      const fiber = yield* Effect.forkChild(applying(steps));
      yield* TestClock.adjust('1 minute');
      return yield* Fiber.join(fiber);
    });
    const error = await failure(Effect.provide(waiting, TestClock.layer()));
    expect(error).toMatchObject({ reason: 'locked', remedy: expect.stringContaining(lock) });
    expect([sandbox.read('a.md'), sandbox.read(lock)]).toEqual(['old', owner(process.pid)]);
  });
});

describe('command steps', () => {
  const shell = (script: string) => ({ program: 'sh', args: ['-c', script], timeoutMs: 20_000 });
  const command = (script: string, more: Partial<CommandStep> = {}): CommandStep => ({
    kind: 'command',
    run: shell(script),
    check: Effect.succeed(undefined),
    undo: [],
    ...more,
  });
  const adding = command('touch ~/added', { undo: [shell('rm ~/added')] });

  test('run in order with the files', async () => {
    const { sandbox, applying, steps } = useEdit();
    const copy = command('cat ~/a.md >> ~/seen');
    await Effect.runPromise(applying([copy, ...steps, copy]));
    expect(sandbox.read('seen')).toBe('oldnew');
  });

  test.each([
    ['exit', command('echo no token=abc123 >&2; exit 3', { undo: [shell('touch ~/undone')] })],
    ['check', command('touch ~/b', { check: Effect.succeed('absent'), undo: [shell('rm ~/b')] })],
    ['timeout', command('', { run: { program: 'sleep', args: ['60'], timeoutMs: 50 } })],
    ['not-started', command('', { run: { program: '/no/such/program', args: [] } })],
  ])('a failure (%s) takes back the files and commands before it', async (reason, failing) => {
    const { sandbox, applying, steps } = useEdit();
    const before = snapshot(sandbox.home);
    const error = await failure(applying([...steps, adding, failing]));
    expect(error).toMatchObject({ _tag: 'CommandFailed', reason });
    expect(error.message).not.toContain('abc123');
    expect(snapshot(sandbox.home)).toEqual(before);
  });

  test('one that is judged by its check may fail or wait once it has done its work', async () => {
    const { sandbox, applying, steps } = useEdit();
    const waiting = { program: 'sleep', args: ['60'], timeoutMs: 50 };
    const undone = command('exit 1', { checkDecides: true, check: Effect.succeed('absent') });
    expect(await failure(applying([...steps, undone]))).toMatchObject({ reason: 'exit' });
    const done = [command('exit 1'), command('', { run: waiting })];
    await Effect.runPromise(
      applying([...steps, ...done.map((step) => ({ ...step, checkDecides: true }))]),
    );
    expect(sandbox.read('a.md')).toBe('new');
  });

  test('a file that they rewrite is backed up once, as it was before the first', async () => {
    const { sandbox, files, applying, path } = useEdit();
    const rewrites = Effect.runSync(files.locate({ path }));
    const rewriting = command('echo more >> ~/a.md', { rewrites });
    const { backups } = await Effect.runPromise(applying([rewriting, rewriting]));
    expect(backups.map((backup) => sandbox.read(backup))).toEqual(['old']);
  });

  test("one that fails does not repeat the user's values that it was given", async () => {
    const { applying } = useEdit();
    const run = { ...shell('echo refused plum >&2; exit 1'), carries: ['plum'] };
    const { message } = await failure(applying([command('', { run })]));
    expect(message).toMatch(/failed: refused …$/);
    expect(message).not.toContain('plum');
  });

  test('what a rollback cannot take back is kept and named', async () => {
    const { sandbox, applying, steps, path } = useEdit();
    const rewriting = command('echo theirs > ~/a.md', { undo: [shell('exit 1')] });
    const { remedy } = await failure(applying([...steps, rewriting, command('exit 1')]));
    expect(remedy).toContain("Run this yourself: sh -c 'exit 1'");
    expect(remedy).toContain(`${path} was changed by something else`);
    expect(sandbox.read('a.md')).toBe('theirs\n');
  });
});

describe('the journal', () => {
  test('of version 1 is recovered: the claim is put back and the command undone', async () => {
    const { sandbox, machine } = useHome();
    const sample = readFileSync(new URL('../../fixtures/journal-v1.json', import.meta.url), 'utf8');
    sandbox.write('.openpets/journal.json', sample.replaceAll('/home/user', sandbox.home));
    sandbox.write('.settings.json.openpets-0a1b2c3d.claim', 'old');
    sandbox.write('.settings.json.openpets-0a1b2c3d.new', 'new');
    expect(await Effect.runPromise(recover(machine))).toEqual([
      `Rolled back an interrupted change to ${sandbox.path('settings.json')}.`,
    ]);
    expect(Object.keys(snapshot(sandbox.home))).toEqual(['settings.json', 'undone']);
    expect(sandbox.read('settings.json')).toBe('old');
  });

  test('that cannot be read stops every write', async () => {
    const { sandbox, machine, applying, steps } = useEdit();
    const path = sandbox.write('.openpets/journal.json', '{"version": 2}');
    expect(await failure(applying(steps))).toMatchObject({ reason: 'ambiguous-recovery', path });
    expect(await Effect.runPromise(inspectJournal(machine))).toMatchObject([{ level: 'error' }]);
  });

  test('is looked for without writing anything', async () => {
    const { sandbox, machine } = useHome();
    await Effect.runPromise(Effect.all([recover(machine), inspectJournal(machine)]));
    expect(readdirSync(sandbox.home)).toEqual([]);
  });
});

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { Tmux } from '../desktop/terminals.ts';

const states = async (host) =>
  (await host.sessions()).map(({ label, state }) => `${label} ${state}`);

const startRun = (sandbox, ...args) => sandbox.spawn(process.execPath, [CLI, 'run', ...args]);

/** Prints each signal that it gets, and ends on SIGUSR2. */
const LISTENER = `
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(name, () => console.log(name));
process.on('SIGUSR2', () => { console.log('end'); process.exit(7); });
setInterval(() => {}, 1000);
console.log('ready', process.ppid);`;

test('a command has a row while it runs, and its outcome stays until it is seen', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const script = 'cat; echo "$1" >&2; exit 3';
  const run = startRun(sandbox, '--', 'sh', '-c', script, 'sh', '--json MARKER $HOME');
  await expect
    .poll(() => host.sessions())
    .toMatchObject([{ agent: 'run', agentName: 'Command', label: 'project', state: 'busy' }]);

  run.process.stdin.end('in\0put');
  expect(await run.finished).toMatchObject({
    code: 3,
    stdout: 'in\0put',
    stderr: '--json MARKER $HOME\n',
  });
  await sandbox.openpets(['run', '--label', 'build', 'true', '--help']);
  await expect.poll(() => states(host)).toEqual(['project failed', 'build done']);

  await sandbox.openpets(['seen', 'build']);
  expect(await states(host)).toEqual(['project failed']);
  const stored = readdirSync(sandbox.path('.openpets'), { recursive: true })
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(join(sandbox.path('.openpets'), name), 'utf8'));
  expect(stored.join()).toContain('build');
  expect(stored.join()).not.toContain('MARKER');
});

test('a host that starts later shows what has ended, and what still runs', async () => {
  const sandbox = useSandbox();
  const run = (label, ...command) => sandbox.openpets(['run', '--label', label, '--', ...command]);
  expect(await run('a', 'echo', 'hi')).toMatchObject({ code: 0, stdout: 'hi\n', stderr: '' });
  expect(await run('b', 'no-such-program')).toMatchObject({
    code: 127,
    stderr: 'openpets: the command "no-such-program" was not found.\n',
  });
  expect(await run('c', sandbox.write('plain.txt', ''))).toMatchObject({ code: 126 });
  const running = startRun(sandbox, '--label', 'd', 'cat');

  const host = await sandbox.startHost();
  await expect.poll(() => states(host)).toEqual(['b failed', 'c failed', 'a done', 'd busy']);

  host.child.process.kill('SIGSTOP');
  running.process.stdin.end();
  expect(await running.finished).toMatchObject({ code: 0, stderr: '' });
  expect(await run('e', 'true')).toMatchObject({ code: 0, stderr: '' });
  host.child.process.kill('SIGCONT');
  await expect
    .poll(async () => (await states(host)).sort())
    .toEqual(['a done', 'b failed', 'c failed', 'd done', 'e done']);
});

test('it dies of the signal that the command died of, and an interruption leaves no row', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  for (const signal of ['SIGTERM', 'SIGINT']) {
    const run = startRun(sandbox, '--label', signal, 'cat');
    await expect.poll(() => states(host)).toContain(`${signal} busy`);
    run.process.kill(signal);
    expect(await run.finished).toMatchObject({ signal, stderr: '' });
  }
  await expect.poll(() => states(host)).toEqual(['SIGTERM failed']);
});

test.skipIf(lacks('tmux'))('each signal arrives once, from the keyboard or from kill', async () => {
  const sandbox = useSandbox();
  const tmux = new Tmux(sandbox);
  await tmux.pane('new-session', '-x', '200');
  sandbox.write('listener.cjs', LISTENER);
  await tmux.type('', 'run node ~/listener.cjs; echo "code $?"');
  await expect.poll(() => tmux.screen()).toMatch(/ready \d+/);
  const pid = Number(/ready (\d+)/.exec(await tmux.screen())[1]);
  const heard = async () => (await tmux.screen()).match(/SIG\w+|^end|code \d+/gm) ?? [];

  const expected = [];
  for (const [signal, send] of [
    ['SIGINT', () => tmux.run('send-keys', 'C-c')],
    ['SIGQUIT', () => tmux.run('send-keys', 'C-\\')],
    ['SIGTERM', () => process.kill(pid, 'SIGTERM')],
    ['SIGHUP', () => process.kill(-pid, 'SIGHUP')],
  ]) {
    await send();
    expected.push(signal);
    await expect.poll(heard).toEqual(expected);
  }
  process.kill(pid, 'SIGUSR2');
  await expect.poll(heard).toEqual([...expected, 'end', 'code 7']);
});

test.skipIf(lacks('tmux', 'script'))(
  'a run that has ended can be jumped to, and then leaves',
  async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const tmux = new Tmux(sandbox);
    const { terminal } = await tmux.pane('new-session', '-s', 'work');
    await tmux.type('', 'run false; echo "code $?"');
    await expect.poll(() => tmux.screen()).toContain('code 1');
    await tmux.run('new-window', 'sh');
    await tmux.attachWithoutDisplay('work');
    await expect.poll(() => host.sessions()).toMatchObject([{ state: 'failed', canJump: true }]);

    expect(await sandbox.openpets(['focus'])).toMatchObject({ code: 0 });
    expect(await tmux.shownPanes()).toBe(terminal.tmux.pane);
    expect(await host.sessions()).toEqual([]);
  },
);

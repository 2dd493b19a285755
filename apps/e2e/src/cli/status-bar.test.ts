import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DIST } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { Tmux } from '../desktop/terminals.ts';

const report = (host, session, kind, name) =>
  host.call('session.event', {
    agent: 'claude',
    session,
    kind,
    name,
    need: 'approval',
    at: Date.now(),
  });

test('a template is filled in for each session, and a status bar is told when the host is down', async () => {
  const sandbox = useSandbox();
  const sessions = (...args) => sandbox.openpets(['sessions', ...args]);
  expect(await sessions('--short')).toMatchObject({ code: 0, stdout: 'offline\n', stderr: '' });
  expect(await sessions('--format', '{label}')).toMatchObject({ code: 1, stdout: '' });
  expect(await sessions('--format', '{lable}')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('{lable} is not one of: id, label'),
  });

  const host = await sandbox.startHost();
  await report(host, 'a', 'prompt', '{id} $& #1');
  await report(host, 'b', 'wait', 'shop');
  expect((await sessions('--format', '{label}|{status}|{machine}|{muted}')).stdout).toBe(
    'shop|needs you: approval||false\n{id} $& #1|busy: thinking||false\n',
  );
  expect((await sessions('--format', '{id}', '--separator', ' ')).stdout).toBe(
    'claude:b claude:a\n',
  );
  expect((await sessions('--state', 'busy,done', '--short')).stdout).toBe('1 busy\n');
  expect((await sessions('--state', 'done', '--format', '{id}')).stdout).toBe('');
});

test.skipIf(lacks('tmux'))('the manual’s tmux recipe shows each label as it is', async () => {
  const sandbox = useSandbox();
  mkdirSync(sandbox.path('bin'));
  symlinkSync(CLI, sandbox.path('bin/openpets'));
  sandbox.env.PATH += `:${sandbox.path('bin')}`;
  const [, recipe] = /```tmux\n([^]*?)```/.exec(readFileSync(join(DIST, '../docs/cli.md'), 'utf8'));
  const config = sandbox.write('tmux.conf', `${recipe}set -g status-interval 1\n`);

  const inner = new Tmux(sandbox);
  await inner.pane('new-session', '-s', 'work');
  await inner.run('source-file', config);

  // A status bar is drawn only for a client, so that runs in a pane of another tmux.
  const tmux = new Tmux(sandbox, sandbox.path('outer.sock'));
  await tmux.pane('new-session', '-x', '200', '-y', '5');
  await tmux.run('send-keys', `TMUX= ${inner.attachCommand('work').join(' ')}`, 'Enter');
  const bar = async () => (await tmux.screen()).split('\n').at(-1);
  await expect.poll(bar).toContain('offline');

  const host = await sandbox.startHost();
  const labels = ['#1 ## #S #{host} %H', '#[bg=red] ##[x] #(touch ~/x) #'];
  for (const [index, label] of labels.entries()) await report(host, `s${index}`, 'wait', label);
  await report(host, 'busy', 'prompt', 'unwanted');
  await expect
    .poll(bar)
    .toContain(labels.map((label) => `${label} needs you: approval`).join(', '));
  expect(await bar()).not.toContain('unwanted');

  for (const index of labels.keys()) await report(host, `s${index}`, 'resume');
  await expect.poll(bar).not.toContain('needs you');
  expect(sandbox.read('x')).toBeUndefined();

  const waiting = await inner.pane('new-window');
  await host.call('session.event', {
    ...waiting,
    agent: 'codex',
    session: 'a',
    kind: 'wait',
    need: 'question',
    at: Date.now(),
  });
  await tmux.run('send-keys', 'C-b', 'N');
  await expect.poll(() => inner.shownPanes()).toBe(waiting.terminal.tmux.pane);
});

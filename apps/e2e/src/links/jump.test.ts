import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, type Sandbox } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { farMachine } from './far-machine.ts';

const FAIL_AND_STAY = '"$0" "$1" run --label lint -- false; sleep 600';

/** A tmux server with a client, whose first window, `rest`, is the one in front. */
async function useTmux(sandbox: Sandbox) {
  const socket = join(sandbox.root, 'tmux');
  const tmux = async (...args: string[]) =>
    (await sandbox.run('tmux', ['-f', '/dev/null', '-S', socket, ...args])).stdout.trim();
  await tmux('new-session', '-d', '-n', 'rest', 'sleep', '600');
  onTestFinished(async () => void (await tmux('kill-server')));
  sandbox.spawn('tmux', ['-S', socket, '-C', 'attach']);
  await expect.poll(() => tmux('list-clients')).not.toBe('');
  return {
    tmux,
    open: (name: string, ...command: string[]) => tmux('new-window', '-d', '-n', name, ...command),
    front: () => tmux('display-message', '-p', '#{window_name}'),
  };
}

it.skipIf(lacks('tmux'))(
  'goes to the only login or the bound terminal, and to the far pane',
  async () => {
    const [near, far] = [useSandbox(), await farMachine()];
    const [here, there] = [await useTmux(near), await useTmux(far)];
    const host = await near.startHost();

    // `ssh box COMMAND` runs it in the far home, and `ssh box` stays logged in.
    const ssh = join(near.root, 'ssh');
    symlinkSync('/bin/sh', ssh);
    const variables = Object.entries(far.env).map(([name, value]) => `${name}="${value}"`);
    const box = near.write('box', `env -i ${variables.join(' ')} \${1:-sleep 600}; exit`);
    await host.call('links.add', { name: 'box', command: [ssh, box] });
    async function logIn(window: string) {
      await here.open(window, ssh, box);
      const running = () =>
        here.tmux('display-message', '-p', '-t', window, '#{pane_current_command}');
      await expect.poll(running).toBe('ssh');
    }
    // This one is in no pane there, so only a login here gives it a place to go.
    const bare = far.spawn(process.execPath, [CLI, 'run', '--label', 'bare', '--', 'cat']);
    await expect.poll(() => host.sessions()).toMatchObject([{ label: 'bare', canJump: false }]);
    await logIn('login');
    await near.openpets(['focus', 'bare']);
    expect(await here.front()).toBe('login');
    expect(await host.sessions()).toMatchObject([{ canJump: true }]);
    bare.process.kill('SIGINT');
    await expect.poll(() => host.sessions()).toEqual([]);

    await there.open(
      'job',
      process.execPath,
      CLI,
      'run',
      '--label',
      'nightly',
      '--',
      'sleep',
      '600',
    );
    await expect
      .poll(() => host.sessions())
      .toMatchObject([{ label: 'nightly', machine: 'box', state: 'busy', canJump: true }]);

    async function jump() {
      for (const { tmux } of [here, there]) await tmux('select-window', '-t', 'rest');
      expect(await near.openpets(['focus', 'nightly'])).toMatchObject({ code: 0 });
      return [await here.front(), await there.front()];
    }
    expect(await jump()).toEqual(['login', 'job']);

    await logIn('second');
    expect(await jump()).toEqual(['rest', 'job']);

    // No terminal comes up here, so nobody has seen the failure.
    const failed = async () =>
      JSON.parse((await far.openpets(['sessions', '--json', '--state', 'failed'])).stdout);
    await there.open('lint', 'sh', '-c', FAIL_AND_STAY, process.execPath, CLI);
    await expect.poll(() => host.sessions()).toMatchObject([{ state: 'failed' }, {}]);
    await near.openpets(['focus', 'lint']);
    expect([await there.front(), await failed()]).toMatchObject(['lint', [{ label: 'lint' }]]);

    await here.open(
      'bound',
      'sh',
      '-c',
      '"$0" "$1" link bind box; sleep 600',
      process.execPath,
      CLI,
    );
    await expect.poll(() => host.call('links.list')).toMatchObject({ links: [{ isBound: true }] });
    expect(await jump()).toEqual(['bound', 'job']);
    await near.openpets(['focus', 'lint']);
    await expect.poll(failed).toEqual([]);
  },
);

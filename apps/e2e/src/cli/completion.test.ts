import { mkdirSync, symlinkSync } from 'node:fs';
import { CLI } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';
import { Tmux } from '../desktop/terminals.ts';

const LABEL = `api: it's $(touch x) "new"!`;

/** How to start each shell, and the line that the help gives for it. */
const SHELLS = {
  bash: ['bash --norc', 'eval "$(openpets completion bash)"'],
  zsh: ['zsh -f', 'autoload compinit; compinit -u; eval "$(openpets completion zsh)"'],
  fish: ['fish --no-config', 'openpets completion fish | source'],
};

test.skipIf(lacks('tmux', 'zsh', 'fish')).each(Object.keys(SHELLS))(
  'Tab completes commands, options, values, labels and files in %s',
  async (name) => {
    const sandbox = useSandbox();
    mkdirSync(sandbox.path('bin'));
    symlinkSync(CLI, sandbox.path('bin/openpets'));
    sandbox.env.PATH += `:${sandbox.path('bin')}`;
    sandbox.write('../project/my-pet.zip', '');
    const host = await sandbox.startHost();
    const event = { agent: 'claude', session: 'a', kind: 'prompt', at: Date.now(), name: LABEL };
    await host.call('session.event', event);

    const tmux = new Tmux(sandbox);
    await tmux.pane('new-session', '-x', '160', '-y', '50');
    const type = (keys) => tmux.run('send-keys', '-l', keys);
    const shows = (text) => expect.poll(() => tmux.screen()).toContain(text);
    const [start, load] = SHELLS[name];
    await type(`exec ${start}\r`);
    await type(`${load}; printf 'is %s\\n' loaded\r`);
    await shows('is loaded');

    for (const [typed, completed] of [
      ['remot\tpa\t--s\t', 'remote pair --say'],
      ['configure --agent gem\t--mode pu\t', 'configure --agent gemini --mode published'],
      ['install my-\t', 'install my-pet.zip'],
    ]) {
      await type(`\x15openpets ${typed}`);
      await shows(`openpets ${completed}`);
    }

    const isMuted = async () => (await host.sessions())[0].muted;
    await type('\x15openpets mute api:\t\r');
    await expect.poll(isMuted).toBe(true);
    await type('openpets mute --off "ap\t\r');
    await expect.poll(isMuted).toBe(false);
    expect(sandbox.read('../project/x')).toBeUndefined();
  },
);

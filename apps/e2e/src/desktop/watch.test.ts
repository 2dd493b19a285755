import { CLI } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { Tmux, output } from './terminals.ts';

const report = (host, session, kind, fields = {}) =>
  host.call('session.event', { agent: 'claude', session, kind, at: Date.now(), ...fields });

async function useTerminal() {
  const sandbox = useSandbox();
  const tmux = new Tmux(sandbox);
  await tmux.pane('new-session', '-x', '90', '-y', '24');
  const modes = async () => {
    const format = '#{alternate_on} #{cursor_flag} #{wrap_flag} #{pane_tty}';
    const state = await tmux.run('display', '-p', format);
    return `${state} ${await output(sandbox, 'stty', '-g', '-F', state.split(' ')[3])}`;
  };
  const shows = (text) => expect.poll(() => tmux.screen()).toMatch(text);
  return { sandbox, tmux, modes, shows };
}

describe.skipIf(lacks('tmux'))('in a terminal', () => {
  it('shows the pet and the list, through a resize and a restart of the host', async () => {
    const { sandbox, tmux, shows } = await useTerminal();
    await tmux.type('', 'watch');
    await shows('OpenPets is not running');

    const host = await sandbox.startHost();
    await report(host, 'a', 'prompt', { project: 'blog' });
    await report(host, 'b', 'wait', { project: 'shop', need: 'approval' });
    await shows(
      /▀[^]*› needs you: approval +Claude Code +shop.*\n +busy: thinking +Claude Code +blog/,
    );
    expect(await tmux.screen('-e')).toContain('\x1b[38;');

    await tmux.run('send-keys', 'Down', 'Enter');
    await shows('Could not jump to Claude Code in blog');
    await tmux.run('resize-window', '-x', '34', '-y', '8');
    await shows(/^1 needs you, 1 busy\n.*\n +needs you +shop/);

    await host.stop('SIGKILL');
    await shows('OpenPets is not running');
    expect(await tmux.screen()).not.toContain('shop');
    await sandbox.startHost();
    await shows('needs you  shop');
  });

  it('tells a session’s detail and context while there is room', async () => {
    const { sandbox, tmux, shows } = await useTerminal();
    const wait = { project: 'shop', need: 'approval', detail: 'plan', context: 42 };
    await report(await sandbox.startHost(), 'a', 'wait', wait);
    await tmux.type('', 'watch');
    await shows(/needs you: plan awaits review +Claude Code +shop +no jump, context 42%/);
    await tmux.run('resize-window', '-x', '40');
    await shows(/› needs you +shop +\d+s/);
  });

  it('goes to the next session that needs you, and marks one as seen', async () => {
    const { sandbox, tmux, shows } = await useTerminal();
    const host = await sandbox.startHost();
    await report(host, 'a', 'done', { project: 'blog' });
    await tmux.type('', 'watch');
    await shows(/› done +Claude Code +blog +no jump/);
    await tmux.run('send-keys', 's');
    await shows(/› idle +Claude Code +blog/);

    const pane = await tmux.pane('new-window');
    await report(host, 'b', 'wait', { project: 'shop', need: 'approval', ...pane });
    await tmux.attachWithoutDisplay('0');
    await tmux.run('send-keys', 'n');
    await expect.poll(() => tmux.shownPanes()).toBe(pane.terminal.tmux.pane);
  });

  it('rings and notifies through tmux, but not for a muted session or in a quiet time', async () => {
    const { sandbox, tmux, shows } = await useTerminal();
    const host = await sandbox.startHost();
    await tmux.run('set', '-g', 'allow-passthrough', 'on');
    const outer = await tmux.attachWithoutDisplay('0');
    await report(host, 'a', 'prompt', { project: 'blog' });
    await tmux.type('', 'watch --bell --notify');
    await shows('blog');

    await tmux.run('send-keys', 'm');
    await shows('Muted blog');
    await report(host, 'a', 'done');
    await sandbox.openpets(['quiet', '30m']);
    await report(host, 'b', 'done', { project: 'docs' });
    await shows('2 done (quiet)');
    await sandbox.openpets(['quiet', 'off']);
    await report(host, 'c', 'done', { project: 'shop' });

    // Each notification ends in the bell's character, so the bell itself is the second one.
    const untilEachBell = () => outer.output.stdout.split('\x07').slice(0, -1);
    await expect.poll(() => untilEachBell().length).toBe(2);
    expect(untilEachBell()[0].split('\x1b]9;')[1]).toMatch(/^OpenPets: Claude Code is done.*shop/);
  });

  it('honours NO_COLOR', async () => {
    const { sandbox, tmux, shows } = await useTerminal();
    await report(await sandbox.startHost(), 'a', 'wait', { need: 'question' });
    await tmux.type('NO_COLOR=1', 'watch');
    await shows(/█[^]*needs you: question/);
    expect(await tmux.screen('-e')).not.toContain('\x1b');
  });

  it.each(['q', 'C-c', 'C-z', 'SIGTERM', 'SIGHUP'])(
    'gives the terminal back on %s',
    async (end) => {
      const { sandbox, tmux, modes, shows } = await useTerminal();
      const before = await modes();
      await tmux.type(`sh -c 'echo $$ > ~/pid; exec "$@"' sh`, 'watch');
      await shows('q quit');
      expect(await modes()).not.toBe(before);

      if (end.startsWith('SIG')) process.kill(Number(sandbox.read('pid')), end);
      else await tmux.run('send-keys', end);
      await expect.poll(modes).toBe(before);

      if (end !== 'C-z') return;
      await tmux.run('send-keys', 'fg', 'Enter');
      await shows('q quit');
    },
  );
});

it('streams each change as a line of JSON, and as a summary into a pipe', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const json = sandbox.spawn(process.execPath, [CLI, 'watch', '--json']);
  const plain = sandbox.spawn(process.execPath, [CLI, 'watch']);
  const latest = () => JSON.parse(json.output.stdout.split('\n').at(-2) ?? 'null');
  await expect.poll(latest).toMatchObject({ appRunning: true, sessions: [] });
  await expect.poll(() => plain.output.stdout).toBe('no sessions\n');

  await report(host, 'a', 'wait', { need: 'approval' });
  await expect.poll(latest).toMatchObject({
    sessions: [{ id: 'claude:a', state: 'waiting' }],
    pets: [{ reaction: 'waiting', needsYou: 1 }],
  });
  await expect.poll(() => plain.output.stdout).toBe('no sessions\n1 needs you\n');

  await host.stop();
  await expect.poll(latest).toEqual({ appRunning: false, sessions: [], pets: [] });
  json.process.kill();
  expect(await json.finished).toMatchObject({ code: 0, stderr: '' });
});

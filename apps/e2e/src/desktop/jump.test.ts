import { record } from '@open-pets/agents';
import { waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { occupants, outsideAnyTerminal } from './tabs.ts';
import { Tmux, activeWindow, openXterm, output, startDisplay } from './terminals.ts';

const report = (host, session, kind, fields = {}) =>
  host.call('session.event', { agent: 'claude', session, kind, at: Date.now(), ...fields });

const waits = (host, session, origin) =>
  report(host, session, 'wait', { need: 'approval', project: session, ...origin });

describe.skipIf(lacks('Xvfb', 'openbox', 'xterm', 'xdotool', 'tmux'))('on a desktop', () => {
  it('lands on the pane and window of whoever has waited longest', async () => {
    const sandbox = useSandbox();
    await startDisplay(sandbox);
    const tmux = new Tmux(sandbox);
    const shown = await tmux.pane('new-session', '-s', 'shown');
    await tmux.pane('new-session', '-s', 'away');
    await tmux.pane('new-window', '-t', 'away:5');
    const longest = await tmux.pane('split-window', '-t', 'away:5');
    const terminal = await openXterm(sandbox, '80x24+0+0', tmux.attachCommand('shown'));
    const plain = await openXterm(sandbox, '80x24+100+100');
    await expect.poll(() => tmux.shownPanes()).toBe(shown.terminal.tmux.pane);

    const host = await sandbox.startHost();
    // A pane inherits the window id of whichever terminal started its server.
    const windowId = Number(plain.window);
    await waits(host, 'shop', { ...longest, terminal: { ...longest.terminal, windowId } });
    await waits(host, 'blog', shown);

    expect(await sandbox.openpets(['focus'])).toMatchObject({
      code: 0,
      stdout: 'Jumped to Claude Code in shop.\n',
    });
    expect(await tmux.shownPanes()).toBe(longest.terminal.tmux.pane);
    expect(await activeWindow(sandbox)).toBe(terminal.window);

    // A minimised terminal without tmux comes back, and its finished turn has been seen.
    await report(host, 'notes', 'prompt', { pid: plain.pid });
    await report(host, 'notes', 'done');
    await output(sandbox, 'xdotool', 'windowminimize', '--sync', plain.window);
    expect((await sandbox.openpets(['focus', 'claude:notes'])).code).toBe(0);
    expect(await activeWindow(sandbox)).toBe(plain.window);
    expect((await host.sessions()).map((row) => row.state)).toEqual(['waiting', 'waiting', 'idle']);

    // So does one on another workspace.
    await output(sandbox, 'xdotool', 'set_desktop_for_window', terminal.window, '2');
    expect((await sandbox.openpets(['focus', 'blog'])).code).toBe(0);
    expect(await tmux.shownPanes()).toBe(shown.terminal.tmux.pane);
    expect(await activeWindow(sandbox)).toBe(terminal.window);
    expect(await output(sandbox, 'xdotool', 'get_desktop')).toBe('2');
  });

  it('uses the terminal that shows the session already, and says when there is none', async () => {
    const sandbox = useSandbox();
    const display = await startDisplay(sandbox);
    const tmux = new Tmux(sandbox);
    const first = await tmux.pane('new-session', '-s', 'first');
    const second = await tmux.pane('new-session', '-s', 'second');
    const terminal = await openXterm(sandbox, '80x24+0+0', tmux.attachCommand('first'));
    await openXterm(sandbox, '80x24+9+9', tmux.attachCommand('second'));
    const both = [first, second].map((each) => each.terminal.tmux.pane).join('\n');
    await expect.poll(() => tmux.shownPanes()).toBe(both);
    const host = await sandbox.startHost();
    await waits(host, 'shop', first);
    await waits(host, 'daemon', { pid: await outsideAnyTerminal(sandbox) });
    const focus = (id) => host.call('sessions.focus', { id });

    expect(await focus('shop')).toMatchObject({ focused: true });
    expect(await activeWindow(sandbox)).toBe(terminal.window);
    expect(await tmux.shownPanes()).toBe(both);
    expect((await focus('daemon')).message).toContain('none on this display belongs to it');

    display.process.kill();
    await display.finished;
    expect((await focus('daemon')).message).toMatch(/the X display :\d+ does not answer/);
  });
});

describe.skipIf(lacks('tmux'))('without a display', () => {
  it('goes round those that need you, past the ones that cannot be reached', async () => {
    const sandbox = useSandbox();
    const tmux = new Tmux(sandbox);
    await tmux.pane('new-session', '-s', 'work');
    const [shop, blog, docs] = [
      await tmux.pane('new-window'),
      await tmux.pane('new-window'),
      await tmux.pane('new-window'),
    ];
    await tmux.attachWithoutDisplay('work');
    const host = await sandbox.startHost();
    await waits(host, 'unknown', {});
    await waits(host, 'closed', { terminal: { tmux: { ...shop.terminal.tmux, pane: '%99' } } });
    // Like an editor's terminal, it has a pane's ids without being in that pane.
    await waits(host, 'heir', {
      ...docs,
      pid: await outsideAnyTerminal(sandbox),
    });
    // A daemon was started in one pane, and may be serving any other.
    await tmux.run('new-window', '-d', `setsid --wait sh -c 'echo $$ >~/daemon; exec cat'`);
    await waits(host, 'daemon', { pid: Number(await waitFor('it', () => sandbox.read('daemon'))) });
    await waits(host, 'shop', shop);
    await waits(host, 'blog', blog);
    await report(host, 'docs', 'prompt', docs);
    await report(host, 'docs', 'done');
    const rows = await host.sessions();
    expect(rows.filter((row) => !row.canJump).map((row) => row.id)).toEqual([
      'claude:unknown',
      'claude:daemon',
    ]);

    const visits = [];
    for (const flags of [[], [], ['--next'], ['--next'], ['--next'], ['--next']]) {
      const { id } = JSON.parse((await sandbox.openpets(['focus', '--json', ...flags])).stdout);
      visits.push([id, await tmux.shownPanes()]);
    }
    const order = ['shop', 'shop', 'blog', 'docs', 'shop', 'blog'];
    const paneOf = (name) => ({ shop, blog, docs })[name].terminal.tmux.pane;
    expect(visits).toEqual(order.map((name) => [`claude:${name}`, paneOf(name)]));
    expect((await sandbox.openpets(['focus', '--next', 'shop'])).code).toBe(2);
  });

  it('reaches the pane of an agent that has gone, until that pane closes', async () => {
    const sandbox = useSandbox();
    const tmux = new Tmux(sandbox);
    const [shop, blog] = occupants(sandbox, 'shop', 'blog');
    const windows = [shop, blog].flatMap(({ script }) => [';', 'new-window', '-d', script]);
    await tmux.run('new-session', '-d', '-s', 'work', 'cat', ...windows);
    await tmux.attachWithoutDisplay('work');
    const pane = await shop.variable('TMUX_PANE');
    const host = await sandbox.startHost();
    for (const each of [shop, blog]) await each.finishesTurn(host);
    await tmux.run('kill-pane', '-t', await blog.variable('TMUX_PANE'));
    process.kill(await shop.pid());
    for (const each of [shop, blog]) await each.report(host, 'end', { keepsOutcome: true });

    const focus = (id) => host.call('sessions.focus', { id });
    await expect
      .poll(async () => (await focus('blog')).message)
      .toContain('its terminal has closed');
    expect((await host.sessions()).map((row) => row.canJump)).toEqual([true, false]);
    expect(await focus('shop')).toMatchObject({ switched: true });
    expect(await tmux.shownPanes()).toBe(pane);
  });

  it('switches the attached client, and says what it could not do', async () => {
    const sandbox = useSandbox();
    const tmux = new Tmux(sandbox);
    await tmux.pane('new-session', '-s', 'shown');
    const agent = await tmux.pane('new-session', '-s', 'away');
    const host = await sandbox.startHost();
    await waits(host, 'shop', agent);

    const detached = await sandbox.openpets(['focus']);
    expect(detached.code).toBe(1);
    expect(detached.stderr).toContain('no terminal is attached to tmux');

    await tmux.attachWithoutDisplay('shown');
    const attached = await sandbox.openpets(['focus', '--json']);
    expect(JSON.parse(attached.stdout)).toMatchObject({ ok: true, focused: false, switched: true });
    expect(await tmux.shownPanes()).toBe(agent.terminal.tmux.pane);
  });

  it('counts a turn as seen once a key is pressed in its pane, and no sooner', async () => {
    const sandbox = useSandbox();
    const tmux = new Tmux(sandbox);
    const [shop, blog] = occupants(sandbox, 'shop', 'blog');
    await tmux.run('new-session', '-d', '-s', 'work', shop.script, ';', 'new-window', blog.script);
    const keys = (await tmux.attachWithoutDisplay('work')).process.stdin;
    const host = await sandbox.startHost();
    const shown = await record(host);
    // Nothing tells whether anybody is looking at this terminal.
    for (const each of [shop, blog]) await each.finishesTurn(host);
    await expect.poll(() => shown.alerts).toEqual(['done', 'done']);

    await expect.poll(() => (keys.write('x'), blog.state(host))).toBe('idle');
    expect(await shop.state(host)).toBe('done');
  });

  it('selects nothing when the pane has closed', async () => {
    const sandbox = useSandbox();
    const { terminal } = await new Tmux(sandbox).pane('new-session');
    const host = await sandbox.startHost();
    await waits(host, 'shop', { terminal: { tmux: { ...terminal.tmux, pane: '%99' } } });
    expect((await sandbox.openpets(['focus'])).stderr).toContain('its tmux pane has closed');
  });
});

it('says when nobody waits, a name is unknown or unclear, or no terminal is known', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  await report(host, 'abc-1', 'prompt');
  await report(host, 'abc-2', 'prompt');
  const failure = async (...args) => {
    const { code, stderr } = await sandbox.openpets(['focus', ...args]);
    return `${code} ${stderr}`;
  };
  expect(await failure()).toMatch(/^1 .*No session is waiting/);
  expect(await failure('nope')).toMatch(/^1 .*no such session/);
  expect(await failure('abc')).toMatch(/^1 .*2 sessions fit/);
  expect(await failure('abc-2')).toMatch(/^1 .*has not said which terminal/);

  await report(host, 'xyz', 'prompt', { project: 'claude' });
  expect(await failure('claude')).toContain('Claude Code in claude');
});

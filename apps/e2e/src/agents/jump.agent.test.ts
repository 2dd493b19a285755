import {
  type Terminal,
  connectAndStart,
  describeAgent,
  prepareAgent,
  useAgent,
} from '@open-pets/agents';
import { variablesOf } from '@open-pets/protocol/processes';
import { expect, it, onTestFinished } from 'vitest';
import { Tmux } from '../desktop/terminals.ts';
import { openpets } from './scenarios.ts';

const WITH_DAEMON = ['--sandbox', 'workspace-write'];

describeAgent('codex', () => {
  it('shares a repository with Claude Code, and each waiting session is visited in its own pane', async () => {
    const codex = await useAgent('codex');
    const { sandbox } = codex;
    const claude = await prepareAgent('claude', sandbox);
    onTestFinished(() => claude.model.close());
    const host = await sandbox.startHost();
    const waiting = async () => (await host.sessions()).filter(({ state }) => state === 'waiting');

    const panes = [];
    /** Leaves the session waiting, with its user looking at another window of its tmux. */
    async function ask(agent, user, terminal: Terminal = user.terminal) {
      agent.model.play({ call: user.guarded('touch approved') });
      await terminal.prompt(`Request ${panes.length}`);
      await expect.poll(waiting).toHaveLength(panes.length + 1);
      const { TMUX, TMUX_PANE } = variablesOf(await terminal.pid());
      const tmux = new Tmux(sandbox, TMUX.split(',')[0]);
      await tmux.attachWithoutDisplay('0');
      panes.push({
        tmux,
        pane: TMUX_PANE,
        away: (await tmux.pane('new-window')).terminal.tmux.pane,
      });
    }
    /** Which sessions are on show after a jump from the other windows. */
    async function next() {
      for (const { tmux, away } of panes) await tmux.run('select-window', '-t', away);
      await openpets(codex, 'focus', '--next');
      const shown = await Promise.all(panes.map(({ tmux }) => tmux.shownPanes()));
      return panes.flatMap(({ pane }, index) => (shown[index] === pane ? [index] : []));
    }

    // The daemon is the child of the first terminal, and runs the second's hooks with its variables.
    const first = await connectAndStart(codex, WITH_DAEMON);
    await ask(codex, first);
    await ask(codex, first, await codex.interactive(undefined, WITH_DAEMON));
    await ask(claude, await connectAndStart(claude));

    const rows = await waiting();
    expect(rows.map(({ agent, project }) => `${agent} ${project}`)).toEqual([
      'codex project',
      'codex project',
      'claude project',
    ]);
    expect(new Set(rows.map(({ label }) => label)).size).toBe(3);
    expect([await next(), await next(), await next(), await next()]).toEqual([[0], [1], [2], [0]]);

    // Without the daemon, a session has its own terminal's variables.
    await ask(
      codex,
      first,
      await codex.interactive(undefined, undefined, ['OPENPETS_LABEL=alone']),
    );
    expect((await waiting())[3].label).toBe('alone');
    expect(await next()).toEqual([3]);

    // Either of the daemon's terminals may have begun this one, so neither is jumped to.
    await panes[0].tmux.run('select-window', '-t', panes[0].pane);
    await first.refuse();
    await expect.poll(waiting).toHaveLength(3);
    await first.terminal.command('/new', (screen) => !screen.includes('Request 0'));
    codex.model.play({ call: first.guarded('touch approved') });
    await first.prompt('In a new session');
    await expect.poll(waiting).toHaveLength(4);
    expect((await waiting()).map(({ canJump }) => canJump)).toEqual([true, true, true, false]);
    expect(await next()).toEqual([1]);
  });
});

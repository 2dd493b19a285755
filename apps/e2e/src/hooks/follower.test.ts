// The built hooks and followers, under a process that plays the agent.
import { appendFileSync, readdirSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { installHooks } from '@open-pets/agents/installed-hooks';
import { FOLLOWED_AGENTS, StandIn } from '@open-pets/agents/stand-in';
import { isStillRunning, processStat } from '@open-pets/protocol/processes';
import { Sandbox } from '@open-pets/testing';
import { describe, test, vi } from 'vitest';

// The tests spend much of their time waiting, so a few run side by side. Each therefore takes
// `expect` and its sandbox from its own context.
vi.setConfig({ maxConcurrency: 3 });
const it = test.concurrent;

function useSandbox({ onTestFinished }, homeName) {
  const sandbox = new Sandbox(homeName);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

async function setUp(t, id, { withHost = true, homeName } = {}) {
  const sandbox = useSandbox(t, homeName);
  const agent = await StandIn.connect(sandbox, id);
  let host = withHost ? await sandbox.startHost() : undefined;
  const states = async () =>
    (await host.sessions()).map(({ state, activity }) => activity ?? state).join(' + ') || 'none';
  const route = async () => {
    const { reporter } = (await host.call('sessions.heard')).routes[id] ?? {};
    return reporter ? 'follower' : 'hooks';
  };
  return {
    sandbox,
    agent,
    route,
    host: () => host,
    startHost: async () => void (host = await sandbox.startHost()),
    /** Plays some moments, and waits for the list to show their outcome. */
    async shows(expected, ...moments) {
      await agent.play(moments);
      await t.expect.poll(states, { message: moments.join() }).toBe(expected);
    },
    async inFollowedTurn() {
      await agent.play(['start', 'prompt']);
      await t.expect.poll(route).toBe('follower');
      return agent.followers()[0];
    },
  };
}

const isAtWork = (pid) => isStillRunning(pid, undefined) && !processStat(pid)?.isStopped;
const ends = (t, pid) => t.expect.poll(() => isStillRunning(pid, undefined)).toBe(false);

describe.concurrent.each(FOLLOWED_AGENTS)("%s's follower", (id) => {
  it('reports a session with no Node for its tools, and ends with that session', async (t) => {
    const { sandbox, agent, shows, inFollowedTurn } = await setUp(t, id, {
      homeName: `Zoë's "home" $HOME`,
    });
    const follower = await inFollowedTurn();
    const startsBefore = agent.nodeStarts;
    for (let tool = 0; tool < 5; tool++) await agent.play(['tool', 'toolEnd']);
    await shows('testing', 'tool');
    t.expect(agent.nodeStarts).toBe(startsBefore);

    await shows('waiting', 'ask');
    await shows('thinking', 'toolEnd');
    await shows('done', 'done');
    await shows('none', 'end');
    await ends(t, follower);
    t.expect(agent.nodeStarts).toBeLessThanOrEqual(startsBefore + 1);
    t.expect(readdirSync(sandbox.path('.openpets/followers'))).toEqual(['gate.sh']);
  });

  it('tells a host that starts late or again, and keeps the outcome of an agent that is killed at rest', async (t) => {
    const { agent, host, shows, startHost } = await setUp(t, id, { withHost: false });
    await agent.play(['start', 'prompt', 'tool', 'ask']);
    await startHost();
    await shows('waiting');
    await host().stop('SIGKILL');
    await agent.play(['toolEnd', 'done']);
    await startHost();
    await shows('done');

    const [follower] = agent.followers();
    agent.child.process.kill('SIGKILL');
    await ends(t, follower);
    await shows('done');
    await host().call('sessions.seen', { id: (await host().sessions())[0].id });
    await shows('none');
  });

  it.for(['SIGKILL', 'SIGSTOP'])(
    'hands over to hooks at the next event after %s',
    async (signal, t) => {
      const { agent, route, shows, inFollowedTurn } = await setUp(t, id);
      const follower = await inFollowedTurn();
      await shows('testing', 'tool');
      process.kill(follower, signal);
      await t.expect.poll(() => isAtWork(follower)).toBe(false);
      try {
        await shows('waiting', 'ask');
        t.expect(await route()).toBe('hooks');
        await shows('done', 'toolEnd', 'done');
      } finally {
        if (signal === 'SIGSTOP') process.kill(follower, 'SIGCONT');
      }

      await shows('thinking', 'prompt');
      await t.expect.poll(route).toBe('follower');
      t.expect(agent.followers()).toHaveLength(1);
    },
  );

  it('hands over to hooks when its file turns into a format that it does not know', async (t) => {
    const { sandbox, agent, route, shows, inFollowedTurn } = await setUp(t, id);
    await inFollowedTurn();
    if (id === 'claude') {
      agent.setStatus('dreaming');
      agent.setStatus = () => undefined;
    } else renameSync(sandbox.write('other', '{"format":"of the future"}\n'), agent.file);
    await t.expect.poll(route).toBe('hooks');
    await shows('waiting', 'prompt', 'tool', 'ask');

    const { integrations } = JSON.parse((await sandbox.openpets(['doctor', '--json'])).stdout);
    const messages = integrations
      .find((each) => each.id === id)
      .findings.map(({ message }) => message);
    t.expect(messages).toContain('Route: Hooks alone for 1 of 1 live sessions, which tell less.');
  });

  it('reads on past a line of 30 MB, a torn line and records that it does not know', async (t) => {
    const { agent, route, shows, inFollowedTurn } = await setUp(t, id);
    await inFollowedTurn();
    await shows('testing', 'tool');
    appendFileSync(agent.file, '{"type":"tor\n\0\xff\n{"type":"novel","payload":7}\nnull\n');
    const hook = agent.hook;
    agent.hook = async () => undefined;
    await agent.play(['toolEnd'], 'output "line"\n'.repeat(2_000_000));
    agent.hook = hook;
    await shows('thinking');
    await shows('done', 'done');
    t.expect(await route()).toBe('follower');
  });

  it('is started by the hook lines of the first release, which stay as they are', async (t) => {
    const { sandbox, agent, shows, inFollowedTurn } = await setUp(t, id);
    const firstLine = (line) =>
      line
        .replace(/^\{ \(.*?\|\| |; \}$/g, '')
        .replace(id === 'codex' ? ' --agent-pid $PPID' : '', '');
    agent.commands = Object.fromEntries(
      Object.entries(agent.commands).map(([event, line]) => [event, firstLine(line)]),
    );
    t.expect(agent.commands).toSatisfy((lines) =>
      Object.values(lines).every((line) => /^\S*node \S+-hook\.cjs [^{]* \|\| true$/.test(line)),
    );
    await inFollowedTurn();
    await shows('waiting', 'tool', 'ask');
    await shows('done', 'toolEnd', 'done');
    t.expect(agent.followers()).toHaveLength(1);
    t.expect(readdirSync(sandbox.path('.openpets/events'))).toEqual([]);
  });
});

it("shows an approval and an Esc that only Claude Code's status file tells of", async (t) => {
  const { agent, shows, inFollowedTurn } = await setUp(t, 'claude');
  await inFollowedTurn();
  await shows('testing', 'tool');
  await shows('waiting', 'ask');
  agent.setStatus('busy');
  await shows('testing');
  agent.setStatus('idle');
  await shows('idle');
});

it('takes up a resumed transcript of 500 MB at its end, and replays none of it', async (t) => {
  const { agent, shows, inFollowedTurn } = await setUp(t, 'copilot');
  agent.append({ type: 'session.start', data: { version: 1 } });
  truncateSync(agent.file, 500 * 2 ** 20);
  appendFileSync(agent.file, '\n');
  agent.append({ type: 'permission.requested', timestamp: '2020-01-01T00:00:00Z', data: {} });
  await inFollowedTurn();
  await shows('testing', 'tool');
});

it('ends with its agent although no host has ever run, and leaves no row for a later one', async (t) => {
  const { agent, shows, startHost } = await setUp(t, 'codex', { withHost: false });
  await agent.play(['start', 'prompt']);
  const [follower] = agent.followers();
  agent.child.process.kill('SIGKILL');
  await ends(t, follower);
  await startHost();
  await shows('none');
});

describe.concurrent("under Codex's daemon", () => {
  async function daemon(t) {
    const sandbox = useSandbox(t);
    const commands = await installHooks(sandbox, 'codex');
    const agent = new StandIn(sandbox, 'codex', commands, 'bash', [
      'app-server',
      '--listen',
      'unix',
    ]);
    await agent.play(['start', 'prompt']);
    return { sandbox, agent };
  }

  it('leaves no row for a later host when its session has ended', async (t) => {
    const { sandbox, agent } = await daemon(t);
    const [follower] = agent.followers();
    await agent.play(['done', 'end']);
    await ends(t, follower);
    t.expect(await (await sandbox.startHost()).sessions()).toEqual([]);
  });

  it('ends a session that is unloaded before its follower has come up', async (t) => {
    const sandbox = useSandbox(t);
    const commands = await installHooks(sandbox, 'codex');
    const agent = new StandIn(sandbox, 'codex', commands);
    await agent.play(['start']);
    const [follower] = agent.followers();
    rmSync(sandbox.path(agent.lockFile));
    await ends(t, follower);
  });

  it('does not silence the hooks of a neighbour that has no file to follow', async (t) => {
    const { sandbox, agent } = await daemon(t);
    const host = await sandbox.startHost();
    const neighbour = { session_id: 'neighbour', transcript_path: null };
    const state = async () =>
      (await host.sessions()).find(({ id }) => id === 'codex:neighbour')?.state;
    await agent.hook('SessionStart', neighbour);
    await agent.hook('PermissionRequest', neighbour);
    await t.expect.poll(state).toBe('waiting');
    await agent.hook('Stop', neighbour);
    await t.expect.poll(state).toBe('done');

    await agent.hook('SessionEnd', neighbour);
    const startsBefore = agent.nodeStarts;
    await agent.play(['tool']);
    t.expect(agent.nodeStarts).toBe(startsBefore);
  });
});

it('ends when OpenPets is deleted, and brings nothing back', async (t) => {
  const { sandbox, agent, host, inFollowedTurn } = await setUp(t, 'gemini');
  const follower = await inFollowedTurn();
  await host().stop();
  rmSync(sandbox.path('.openpets'), { recursive: true });
  await agent.play(['tool', 'ask', 'toolEnd', 'done']);
  await ends(t, follower);
  t.expect(readdirSync(sandbox.home)).not.toContain('.openpets');
});

it("keeps Codex's lines of the first release through configure, until --force", async (t) => {
  const sandbox = useSandbox(t);
  await StandIn.connect(sandbox, 'codex');
  const current = sandbox.read('.codex/hooks.json');
  const first = current.replace(/\{ \(.*?\|\| | --agent-pid \$PPID|; \}/g, '');
  sandbox.write('.codex/hooks.json', first);
  await sandbox.openpets(['configure', 'codex', '--yes']);
  t.expect(sandbox.read('.codex/hooks.json')).toBe(first);
  await sandbox.openpets(['configure', 'codex', '--yes', '--force']);
  t.expect(sandbox.read('.codex/hooks.json')).toBe(current);
});

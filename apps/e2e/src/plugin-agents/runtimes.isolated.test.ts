import { readFileSync } from 'node:fs';
import { record } from '@open-pets/agents';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, vi } from 'vitest';
import type { Line } from '../replay/plugin-players.ts';
import { recording } from '../replay/replay.ts';
import { bundleUrl, loadOpenClaw, loadPi, loadPlugin, setEnv, tappedHost } from './load.ts';

/** Set at all, these select remote mode, unless a plugin is local only. */
const REMOTE = { OPENPETS_REMOTE_ENDPOINT: '', OPENPETS_REMOTE_TOKEN: '' };

async function playAll(play, name: string, until = '') {
  for (const line of recording<Line>(name)) {
    if (line.hook === until) return;
    await Promise.all(play(line));
  }
}

it.each([
  ['opencode', 'permission-approved', 'inky'],
  ['pi', 'edit-and-test', 'otus'],
  ['dsh', 'ok', 'otus'],
] as const)(
  'with the pool on and Otus the default, %s in %s gets %s',
  async (agent, name, petId) => {
    const { host } = await tappedHost(agent);
    const pool = { defaultPetId: 'otus', petPoolEnabled: true, petPool: ['inky'] };
    await host.call('settings.update', pool);
    const play = await loadPlugin(agent);
    const lines = recording<Line>(`${agent}/${name}`);
    await Promise.all(lines.slice(0, lines.length / 2).flatMap(play));
    const rows = async () => (await host.sessions()).filter((row) => row.agent === agent);
    await expect.poll(rows).toMatchObject([{ petId }]);
  },
);

it.each([
  ['pi', 'default', ['on', 'registerCommand']],
  ['dsh', 'apply', ['effect', 'on']],
] as const)('%s is given no tool for its model', async (agent, entry, expected) => {
  const used = new Set<string | symbol>();
  const api = new Proxy({}, { get: (_, name) => () => void used.add(name) });
  (await import(bundleUrl(agent)))[entry](api);
  expect([...used].sort()).toEqual(expected);
});

describe('OpenCode', () => {
  it('has the id and the hooks that OpenCode looks for', async () => {
    const { default: plugin, ...others } = await import(bundleUrl('opencode'));
    expect([plugin.id, others]).toEqual(['open-pets-opencode', {}]);
    expect(Object.keys(await plugin.server()).sort()).toEqual([
      'chat.message',
      'dispose',
      'event',
      'tool.execute.after',
      'tool.execute.before',
    ]);
  });

  it('leases its pet at the first activity, and has sent all and let go when disposed', async () => {
    const { host, sent } = await tappedHost('opencode');
    const [pet] = (await host.call('pets.list')).pets
      .filter(({ id }) => id !== 'builtin')
      .slice(-1);
    const play = await loadPlugin('opencode', { pet: pet.id });
    await playAll(play, 'opencode/edit-and-test', 'dispose');

    await expect
      .poll(() => host.sessions())
      .toMatchObject([{ agent: 'opencode', project: 'project', state: 'done', petId: pet.id }]);
    await expect.poll(() => sent('lease.acquire')).toMatchObject([{ requestedPetId: pet.id }]);
    await Promise.all(play({ hook: 'dispose' }));
    await expect.poll(() => sent('lease.release')).toHaveLength(1);
    expect(sent('session.report').at(-1)).toMatchObject({ isOver: true });
  });

  it('plays no excluded reaction, and keeps the state true', async () => {
    const { host } = await tappedHost('opencode');
    const shown = await record(host);
    const play = await loadPlugin('opencode', {
      excludeReactions: ['success', 'thinking', 'nonsense'],
    });
    await playAll(play, 'opencode/tool-error');

    await shown.reaches('done');
    expect(shown.reactions).not.toContain('thinking');
    expect(shown.reactions.at(-1)).toBe('idle');
  });
});

describe('Pi', () => {
  async function slash(line?: string) {
    const notify = vi.fn();
    await (await loadPi()).commands.get('openpets')(line, { ui: { notify } });
    return notify.mock.calls[0];
  }

  it('waves at the start, takes no lease and listens to nothing that can block a tool', async () => {
    const { sent } = await tappedHost('pi');
    const pi = await loadPi();
    await playAll(pi.play, 'pi/startup');
    await expect.poll(() => sent('pet.react')).toEqual([{ reaction: 'waving' }]);
    expect(sent('lease.acquire')).toEqual([]);
    expect([...pi.handlers.keys()]).not.toContain('tool_call');
  });

  it('answers each form of /openpets', async () => {
    const { host, sent } = await tappedHost('pi');
    expect(await slash('status')).toEqual([
      expect.stringContaining('is running, and the pet'),
      'info',
    ]);
    for (const line of ['test', ' react  celebrating ', 'say Good morning']) {
      expect(await slash(line)).toEqual(['Sent to the pet.', 'info']);
    }
    expect(await slash()).toEqual([expect.stringContaining('react <reaction>'), 'info']);
    expect(await slash('dance')).toEqual([expect.stringContaining('react <reaction>'), 'error']);
    expect(await slash('react dancing')).toEqual([expect.stringContaining('celebrating'), 'error']);
    expect(await slash('say')).toEqual([expect.stringContaining('empty'), 'error']);
    expect(await slash('say See /etc/passwd')).toEqual([expect.stringContaining('path'), 'error']);
    expect(sent('pet.react')).toEqual([{ reaction: 'celebrating' }]);
    expect(sent('pet.say').map(({ message }) => message)).toEqual([
      'Hello from Pi',
      'Good morning',
    ]);

    setEnv({ OPENPETS_DISCOVERY_FILE: `${host.discovery.endpoint}.none` });
    expect(await slash('status')).toEqual([expect.stringContaining('not running'), 'error']);
  });
});

describe('OpenClaw', () => {
  it("is made by OpenClaw's definePluginEntry where that can be had", async () => {
    const sandbox = useSandbox();
    const sdk = 'exports.definePluginEntry = ({ id }) => `made ${id}`;';
    sandbox.write('node_modules/openclaw/plugin-sdk/plugin-entry.js', sdk);
    const copy = sandbox.write('plugin.mjs', readFileSync(new URL(bundleUrl('openclaw')), 'utf8'));
    const script = 'import(process.argv[1]).then((plugin) => console.log(plugin.default))';
    const { stdout } = await sandbox.run(process.execPath, ['-e', script, copy]);
    expect(stdout).toBe('made openpets\n');
  });

  it('declares its id, startup activation and no options before its code runs', () => {
    const manifest = new URL('../openclaw.plugin.json', bundleUrl('openclaw'));
    const { id, activation, configSchema } = JSON.parse(readFileSync(manifest, 'utf8'));
    expect([id, activation, configSchema.properties]).toEqual([
      'openpets',
      { onStartup: true },
      {},
    ]);
  });

  it.each(['--cwd .', '--pet otus', '--force', '--with-rules'])(
    'is not set up with %s',
    async (flag) => {
      const words = `configure --agent openclaw --yes ${flag}`.split(' ');
      expect(await useSandbox().openpets(words)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`does not take ${words[4]}`),
      });
    },
  );

  it('registers two hooks, whose handlers take no arguments', async () => {
    const { sent } = await tappedHost('openclaw');
    const { handlers } = await loadOpenClaw();
    expect([...handlers.keys()]).toEqual(['model_call_started', 'before_tool_call']);
    const get = vi.fn();
    const event = new Proxy({}, { get });
    for (const [handler] of handlers.values()) {
      expect([handler.length, handler(event, event)]).toEqual([0, undefined]);
    }
    expect(get).not.toHaveBeenCalled();
    await expect.poll(() => sent().at(-1)).toEqual({ reaction: 'working' });
  });

  it.each([
    ['local', ['thinking', 'working', 'thinking']],
    ['local-granted', ['thinking', 'working', 'thinking']],
    ['local-hook-throws', ['thinking', 'working', 'thinking']],
    ['local-model-error', ['thinking']],
    ['gateway', ['thinking', 'working', 'thinking']],
  ])('replays %s as plain local reactions with no outcome', async (name, expected) => {
    const { sent } = await tappedHost('openclaw');
    setEnv(REMOTE);
    const play = await loadPlugin('openclaw');
    let count = 0;
    for (const line of recording<Line>(`openclaw/${name}`)) {
      count = Math.min(count + play(line).length, expected.length);
      await expect.poll(() => sent().length, { interval: 5 }).toBe(count);
    }
    expect(sent()).toEqual(expected.map((reaction) => ({ reaction })));
  });
});

describe('DSH', () => {
  const says = (text: string) => ({
    hook: 'session/event',
    type: 'assistant/message',
    data: {
      message: {
        content: [
          { type: 'reasoning', text: '▶ A thought' },
          { type: 'text', text },
        ],
      },
    },
  });

  it('stays local, takes no pet, and has sent its last event when disposed', async () => {
    const { sent } = await tappedHost('dsh');
    setEnv(REMOTE);
    await playAll(await loadPlugin('dsh'), 'dsh/fail');
    await expect
      .poll(() =>
        sent('session.report').map(({ status, isOver }) => (isOver ? 'over' : status.state)),
      )
      .toEqual(['busy', 'failed', 'over']);
    expect(sent('lease.acquire')).toEqual([]);
  });

  it('listens to nothing when it is not enabled', async () => {
    const play = await loadPlugin('dsh', { enabled: false });
    expect(recording<Line>('dsh/ok').flatMap(play)).toEqual([]);
  });

  it('speaks a status line only when asked to, only a safe one, and not too often', async () => {
    const { sent } = await tappedHost('dsh');
    (await loadPlugin('dsh'))(says('▶ Off unless asked for'));
    const play = await loadPlugin('dsh', {
      enableStatusLineStream: true,
      minSpeechIntervalMs: 600_000,
    });
    for (const text of [
      'No mark',
      '▶ Reading /etc/passwd',
      'Well.\n⏵ **Checking** the build\nMore',
      '▶ Too soon',
    ]) {
      play(says(text));
    }
    await expect.poll(() => sent('pet.say')).toEqual([{ message: 'Checking the build' }]);
  });
});

import { cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';

const DISCOVERY = '.config/OpenPets/runtime/ipc.json';

const send = (host, session, kind, fields = {}) =>
  host.call('session.event', {
    agent: 'claude',
    session,
    kind,
    at: Date.now(),
    need: 'approval',
    ...fields,
  });
const states = async (host) => (await host.sessions()).map(({ id, state }) => `${id} ${state}`);

it.each(['SIGINT', 'SIGTERM'])('leaves nothing behind on %s', async (signal) => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  expect(await host.stop(signal)).toMatchObject({ code: 0, stderr: '' });
  expect([sandbox.path(DISCOVERY), host.discovery.endpoint].filter(existsSync)).toEqual([]);
});

it('is found by a client whose XDG variables were stripped, from any home', async () => {
  const sandbox = useSandbox(`Zoë's "home" $HOME`);
  await sandbox.startHost({ env: { XDG_CONFIG_HOME: join(sandbox.root, 'config') } });
  expect(await sandbox.openpets(['status'], { env: { XDG_RUNTIME_DIR: undefined } })).toMatchObject(
    { code: 0 },
  );
});

describe('after kill -9', () => {
  it('starts over the stale files with every session, bar those whose process has died', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const agent = sandbox.spawn('sleep', ['300']);
    await send(host, 'dies', 'prompt', { pid: agent.process.pid });
    await send(host, 'works', 'prompt', { pid: process.pid });
    await send(host, 'waits', 'wait');
    const [waiting] = await host.sessions();
    await host.stop('SIGKILL');
    agent.process.kill();
    await agent.finished;

    const next = await sandbox.startHost();
    expect(await states(next)).toEqual(['claude:waits waiting', 'claude:works busy']);
    expect((await next.sessions())[0]).toEqual(waiting);
  });

  it('does not take a later process with the same pid for the agent', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    await send(host, 'one', 'wait', { pid: process.pid });
    await host.stop('SIGKILL');
    const log = sandbox.read('.openpets/sessions.jsonl');
    sandbox.write(
      '.openpets/sessions.jsonl',
      log.replaceAll('"processStamp":"', '"processStamp":"earlier '),
    );
    expect(await states(await sandbox.startHost())).toEqual([]);
  });

  it('reads a log whose last line was cut short', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    await send(host, 'one', 'wait');
    await send(host, 'two', 'wait');
    await host.stop('SIGKILL');
    // The host may have logged the session a second time, with its label. The cut is in its first line.
    const log = sandbox.read('.openpets/sessions.jsonl');
    const endOfLine = log.indexOf('\n', log.indexOf('claude:two'));
    sandbox.write('.openpets/sessions.jsonl', log.slice(0, endOfLine - 20));

    const next = await sandbox.startHost();
    await send(next, 'three', 'wait');
    await next.stop('SIGKILL');
    expect(await states(await sandbox.startHost())).toEqual([
      'claude:one waiting',
      'claude:three waiting',
    ]);
  });
});

describe('a second host', () => {
  it('shows the running one, and takes nothing from it even while it is frozen', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const before = sandbox.read(DISCOVERY);
    const second = await sandbox.openpets(['start']);
    expect(second).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/already running.*\?ticket=/s),
    });

    host.child.process.kill('SIGSTOP');
    expect(await sandbox.openpets(['start'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Quit it'),
    });
    expect(sandbox.read(DISCOVERY)).toBe(before);
  });

  it('leaves exactly one running when several start together over stale files', async () => {
    const sandbox = useSandbox();
    await (await sandbox.startHost()).stop('SIGKILL');
    const starts = [1, 2, 3].map(() =>
      sandbox.spawn(process.execPath, [CLI, 'start', '--headless']),
    );
    await waitFor('all three', () =>
      starts.every(({ output }) => output.stdout.includes('running')),
    );

    const running = starts.filter(({ output }) => !output.stdout.includes('already'));
    expect(running.map((start) => start.process.pid)).toEqual([
      JSON.parse(sandbox.read(DISCOVERY)).pid,
    ]);
  });
});

it('comes back, with its sessions, when its runtime folders are deleted', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  await send(host, 'one', 'wait');
  for (const folder of [join(sandbox.root, 'run/openpets'), sandbox.path('.config')])
    rmSync(folder, { recursive: true });

  await expect
    .poll(async () => (await sandbox.openpets(['sessions', '--short'])).stdout, { interval: 500 })
    .toBe('1 needs you\n');
});

it('follows sessions although its data folder cannot be written', async () => {
  const sandbox = useSandbox();
  sandbox.write('.openpets', 'a file where the folder should be');
  const host = await sandbox.startHost();
  await send(host, 'one', 'wait');
  expect(await states(host)).toEqual(['claude:one waiting']);
  await expect(host.call('settings.update', { soundEnabled: true })).rejects.toThrow(
    'settings.json cannot be',
  );
});

describe('settings', () => {
  it('survive a restart, and open as Windows editors save them', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    await host.call('settings.update', { speechEnabled: false });
    await host.stop('SIGKILL');
    sandbox.write(
      '.openpets/settings.json',
      `\ufeff${sandbox.read('.openpets/settings.json').replaceAll('\n', '\r\n')}`,
    );
    expect(await (await sandbox.startHost()).call('status')).toMatchObject({
      speechBubblesEnabled: false,
    });
  });

  it.each(['{"version": 1,', '{"version": 2}'])(
    'are kept and reported when they hold %s',
    async (content) => {
      const sandbox = useSandbox();
      sandbox.write('.openpets/settings.json', content);
      const host = await sandbox.startHost();
      await expect(host.call('settings.update', { soundEnabled: true })).rejects.toThrow(
        /settings\.json.*left as it is/,
      );
      expect(sandbox.read('.openpets/settings.json')).toBe(content);
    },
  );
});

it('opens the files of format version 1', async () => {
  const sandbox = useSandbox();
  mkdirSync(sandbox.path('.openpets'));
  cpSync(new URL('../../fixtures/data-v1', import.meta.url), sandbox.path('.openpets'), {
    recursive: true,
  });
  const host = await sandbox.startHost();

  expect(await host.sessions()).toMatchObject([
    { id: 'claude:one', project: 'shop', state: 'waiting', need: 'approval' },
  ]);
  await send(host, 'one', 'tool-end', { turn: 't', calls: ['c'], at: 1798872900000 });
  expect(await states(host)).toEqual(['claude:one busy']);
  expect(await host.call('settings.update', {})).toMatchObject({
    petScale: 1,
    doNotDisturb: true,
    petPool: ['a', 'b'],
  });
  expect(await host.call('sessions.heard')).toMatchObject({
    lastEventAt: { codex: 1798872800000 },
  });
});

import { waitFor } from '@open-pets/testing';
import { describe, expect, it } from 'vitest';
import { HELLO, addLink, row, scriptedRelay, useCore } from '../../test/scripted-relay.ts';

const BUSY = { state: 'busy', activity: 'testing' };
const waiting = (raisedAt: number) => ({ state: 'waiting', need: 'approval', raisedAt });
const LISTED = { type: 'listed' };

const linkOf = (core, name: string) => core.view().links.find((link) => link.name === name);
const whenDown = (core, name: string) =>
  waitFor('the end of the link', () => linkOf(core, name).problem);

async function statesOf(core) {
  await core.pass(500);
  return Object.fromEntries(core.view().sessions.map(({ id, state }) => [id, state]));
}

describe('rows', () => {
  it('are apart for each machine, with their own age and pool pet, and no far process', async () => {
    const core = await useCore();
    await core.setClock(1e9);
    await core.call('settings.update', { petPoolEnabled: true });
    const far = {
      pid: process.pid,
      terminal: { windowId: 7 },
      machine: 'two',
      since: 9e12 - 60_000,
    };
    await addLink(core, 'one', row('claude:s', waiting(1), far));
    const { run } = await addLink(core, 'two', row('claude:s', BUSY));
    expect(await statesOf(core)).toEqual({ 'one/claude:s': 'waiting', 'two/claude:s': 'busy' });

    const [one, two] = core.view().sessions;
    expect([one.label, two.label]).toEqual(['shop', 'shop · two']);
    expect(two.since - one.since).toBeGreaterThanOrEqual(60_000);
    expect(one.petId).not.toBe(two.petId);
    expect(core.sandbox.read('.openpets/sessions.jsonl')).not.toMatch(/"pid"|windowId/);

    await run.call('perform', { key: 'claude:s', message: 'All green' });
    await core.pass(20);
    expect(core.view().stage.find(({ bubble }) => bubble?.text === 'All green').petId).toBe(
      two.petId,
    );

    await core.call('links.remove', { name: 'two' });
    await run.closed;
    expect(await statesOf(core)).toEqual({ 'one/claude:s': 'waiting' });
  });

  it('show no signal during a cut, are true afterwards, and alert once for each piece of news', async () => {
    const core = await useCore();
    const done = row('pi:over', { state: 'done', raisedAt: 3 }, { isOver: true });
    const before = [row('pi:asks', waiting(1)), row('pi:later', BUSY), row('pi:dies', BUSY), done];
    const { run, nextRun } = await addLink(core, 'box', ...before);
    await core.pass(500);
    expect(core.alerts).toHaveLength(2);

    run.socket.destroy();
    expect(await whenDown(core, 'box')).toContain('The connection was lost');
    await core.call('sessions.seen', { id: 'box/pi:over' });
    expect(Object.values(await statesOf(core))).toEqual(['stale', 'stale', 'stale']);

    await core.pass(16_000);
    const again = await nextRun();
    again.send(HELLO, row('pi:asks', waiting(1)), row('pi:later', waiting(2)), done, LISTED);
    await again.call('status');
    expect(await statesOf(core)).toEqual({ 'box/pi:asks': 'waiting', 'box/pi:later': 'waiting' });
    expect(core.alerts).toHaveLength(3);
    expect(again.heard).toContainEqual({ type: 'seen', key: 'pi:over', raisedAt: 3 });
  });

  it('stay dismissed when the far side answers that their outcome is seen', async () => {
    const core = await useCore();
    const { run } = await addLink(core, 'box', row('pi:s', { state: 'done', raisedAt: 3 }));
    await core.call('sessions.dismiss', { id: 'box/pi:s' });
    run.send(row('pi:s', { state: 'idle' }));
    await run.call('status');
    expect(await statesOf(core)).toEqual({});

    run.send(row('pi:s', BUSY));
    await run.call('status');
    expect(await statesOf(core)).toEqual({ 'box/pi:s': 'busy' });
  });

  it('lose a name that the far side has cleared, and take none that shows nothing', async () => {
    const core = await useCore();
    const { run } = await addLink(core, 'box', row('pi:s', BUSY, { name: 'mine' }));
    await core.pass(500);
    expect(core.view().sessions).toMatchObject([{ label: 'mine' }]);
    run.send(row('pi:s', BUSY), row('pi:blank', BUSY, { project: 'docs', name: '\u200b\u2060' }));
    await run.call('status');
    await core.pass(500);
    expect(core.view().sessions.map(({ label }) => label)).toEqual(['shop', 'docs']);
  });

  it('are connected anew after a sleep', async () => {
    const core = await useCore();
    const { run, nextRun } = await addLink(core, 'box', row('pi:s', BUSY));
    await core.setClock(8 * 3_600_000);
    await core.pass(6_000);
    expect(await whenDown(core, 'box')).toContain('asleep');
    await run.closed;
    await core.pass(1_000);
    (await nextRun()).send(HELLO, row('pi:s', BUSY), LISTED);
    await waitFor('the link', () => linkOf(core, 'box').state === 'connected');
    expect(await statesOf(core)).toEqual({ 'box/pi:s': 'busy' });
  });
});

describe('a far side', () => {
  const many = (count: number, message) => Array.from({ length: count }, (_, at) => message(at));
  const churn = (at) => [row(`pi:${at}`, BUSY), { type: 'gone', key: `pi:${at}` }];

  it.each([
    ['garbage', (run) => run.socket.write('\u001b[2J\0garbage\n'), 'not a message'],
    ["another machine's row", (run) => run.send(row('good/pi:s', BUSY)), 'not a message'],
    ['an endless line', (run) => run.socket.write('x'.repeat(1_000_000)), 'more than 8192 bytes'],
    ['a flood', (run) => run.send(...many(6_000, () => ({ type: 'new' }))), 'more than 5000 lines'],
    ['too many rows', (run) => run.send(...many(101, (at) => row(`pi:${at}`, BUSY))), '100 rows'],
    ['rows that come and go', (run) => run.send(...many(401, churn).flat()), 'too fast'],
  ])('that sends %s loses its link, and disturbs nothing else', async (_, misbehave, reason) => {
    const core = await useCore();
    await core.event('here', 'prompt');
    await addLink(core, 'good', row('pi:s', waiting(1)));
    const { run } = await addLink(core, 'bad', row('pi:s', waiting(1)));
    misbehave(run);
    expect(await whenDown(core, 'bad')).toContain(reason);
    await run.closed;
    expect(await statesOf(core)).toMatchObject({
      'claude:here': 'busy',
      'good/pi:s': 'waiting',
      'bad/pi:s': 'stale',
    });
    expect(linkOf(core, 'good').state).toBe('connected');
  });

  it('that falls silent loses its link, while one that answers keeps it', async () => {
    const core = await useCore();
    const good = await addLink(core, 'good', row('pi:s', BUSY));
    const bad = await addLink(core, 'bad', row('pi:s', BUSY));
    for (let ping = 0; ping < 3; ping++) {
      await core.pass(10_000);
      good.run.send({ type: 'pong' });
      await good.run.call('status');
    }
    expect(await whenDown(core, 'bad')).toContain('silent');
    await bad.run.closed;
    expect(await statesOf(core)).toEqual({ 'good/pi:s': 'busy', 'bad/pi:s': 'stale' });
  });

  it('can use the pet by the speech rules and within a limit, and nothing else', async () => {
    const core = await useCore();
    const { run } = await addLink(core, 'box');
    const codeOf = async (...call) => (await run.call(...call)).error?.code ?? 'ok';
    for (const method of ['settings.update', 'links.add', 'sessions.list', 'constructor']) {
      expect(await codeOf(method)).toBe('unknown_method');
    }
    expect(await codeOf('perform', { message: 'See /etc/hosts' })).toBe('invalid_params');
    expect(await codeOf('perform', { reaction: 'waving' })).toBe('ok');
    run.send(...many(294, () => ({ type: 'call', id: 0, method: 'status', params: {} })));
    expect(await codeOf('perform', { reaction: 'waving' })).toBe('limit_reached');
  });
});

describe('adding', () => {
  const script = (text: string) => ['sh', '-c', text];
  const says = (message: object) => script(`echo '${JSON.stringify(message)}'; sleep 60`);

  it.each([
    ['is not there', ['no-such-program'], 'was not found'],
    ['reaches a machine that is not set up', ['env', '-i', 'HOME=/nowhere'], 'openpets setup'],
    ['reaches a machine that shares this home', ['env'], 'home folder of its own'],
    ['asks for a password', script('printf "Password: " >&2; sleep 60'), 'wants a password'],
    [
      'fails',
      script('printf "no \\033 route" >&2; exit 3'),
      'exit code 3). It said: no \ufffd route',
    ],
    ['prints without end', ['yes'], 'more than 5000 lines'],
    ['reaches a later version', says({ ...HELLO, version: 2 }), 'Upgrade it on this computer'],
    ['reaches an earlier version', says({ ...HELLO, version: 0 }), 'Upgrade it on that machine'],
  ])('fails and keeps nothing when the command %s', async (_, command, reason) => {
    const core = await useCore();
    await expect(core.call('links.add', { name: 'box', command })).rejects.toThrow(reason);
    expect(await core.call('links.list')).toEqual({ links: [] });
  });

  it('gives up on a command that stays silent', async () => {
    const core = await useCore();
    const { command, nextRun } = await scriptedRelay(core.sandbox, 'box');
    const adding = expect(core.call('links.add', { name: 'box', command })).rejects.toThrow(
      'No relay answered',
    );
    const run = await nextRun();
    await core.pass(20_000);
    await adding;
    await run.closed;
  });

  it.each(['', 'a/b', '-x', 'n'.repeat(33), 'box'])('refuses the name %j', async (name) => {
    const core = await useCore();
    await addLink(core, 'box');
    await expect(core.call('links.add', { name, command: ['true'] })).rejects.toThrow('name');
  });
});

import { pairWith } from '@open-pets/testing';
import { describe, expect, it } from 'vitest';
import { useCore } from '../test/core.ts';

async function setUp() {
  const core = await useCore();
  const peer = await pairWith(core);
  /** A wait alerts once it has lasted a moment. */
  const settle = (reaction: string) => core.pass(reaction === 'waiting' ? 500 : 20);
  async function react(reaction: string, from = peer) {
    const reply = await from.send('pet.react', { reaction });
    await settle(reaction);
    return reply.error?.code ?? 'ok';
  }
  async function update(params: object, from = peer) {
    const reply = await from.send('session.update', params);
    await core.pass(500);
    return reply.error?.code ?? 'ok';
  }
  const states = () =>
    core.view().sessions.map(({ state, activity }) => [state, activity].filter(Boolean).join(' '));
  return { core, peer, react, update, states };
}

async function repeat<Result>(times: number, action: () => Promise<Result>) {
  const results = [];
  for (let count = 0; count < times; count++) results.push(await action());
  return results;
}

describe('a paired client', () => {
  it('is one row under its name, whose state follows its reactions', async () => {
    const { core, react, states } = await setUp();
    const seen = [];
    const reactions = 'thinking running waiting waving testing success editing error idle';
    for (const reaction of reactions.split(' ')) {
      await react(reaction);
      seen.push(...states());
    }
    expect(seen).toEqual([
      ...['busy thinking', 'busy working', 'waiting', 'waiting', 'busy testing'],
      ...['done', 'busy editing', 'failed', 'idle'],
    ]);
    expect(core.view().sessions).toMatchObject([{ agent: 'remote', project: 'build box' }]);
    expect(core.alerts).toEqual(['Remote needs you', 'Remote is done', 'Remote hit an error']);
  });

  it('raises one alert for a wait that is repeated', async () => {
    const { core, react } = await setUp();
    await repeat(3, () => react('waiting'));
    expect(core.alerts).toEqual(['Remote needs you']);
  });

  it('stays on the default pet when the pool is on', async () => {
    const { core, react } = await setUp();
    const [defaultPetId, ...petPool] = core.petIds;
    await core.call('settings.update', { defaultPetId, petPoolEnabled: true, petPool });
    await react('thinking');
    expect(core.view().sessions).toMatchObject([{ petId: defaultPetId }]);
  });

  it('gets a status with no version and no pet name, and takes no row for it', async () => {
    const { core, peer } = await setUp();
    const { result } = await peer.send('status', {}, { clientId: undefined });
    expect(result).toMatchObject({ appRunning: true, defaultPet: { id: 'builtin' } });
    expect(JSON.stringify(result)).not.toMatch(/appVersion|displayName/);
    await core.pass(20);
    expect(core.view().sessions).toEqual([]);
    expect(core.view().remote.clients[0]?.lastSeenAt).toBeTypeOf('number');
  });

  it('speaks only with the scope, and only by the speech rules', async () => {
    const { core, peer, states } = await setUp();
    const mute = await pairWith(core, 'mute', false);
    const line = { message: 'All green', reaction: 'success' };
    expect((await mute.send('pet.say', line)).error?.code).toBe('forbidden');
    expect((await peer.send('pet.say', line)).result).toEqual({ shown: true, reaction: 'success' });
    const refused = await peer.send('pet.say', { message: 'See /etc/hosts', reaction: 'error' });
    await core.pass(20);
    expect(refused.error?.code).toBe('invalid_params');
    expect(states()).toEqual(['failed']);
    expect(JSON.stringify(core.view().stage)).not.toContain('hosts');
  });
});

describe('a client that sends its sessions', () => {
  const event = (session: string, kind: string, fields = {}) => ({
    event: { agent: 'pi', session, kind, at: Date.now(), ...fields },
  });
  const report = (serial: number, status: object) => ({
    report: { agent: 'pi', session: 'one', reporter: { id: 'r', since: 1, serial }, status },
  });

  it('has a row for each, which no plain reaction hides, until it is revoked', async () => {
    const { core, peer, react, update, states } = await setUp();
    const names = { project: 'shop', branch: 'main', name: 'mine', pid: process.pid, pet: 'bolt' };
    await react('waving');
    await update(event('one', 'wait', { need: 'question', ...names }));
    await update(event('two', 'wait', { need: 'approval' }));
    await update(event('three', 'done'));
    await react('success');
    expect(states()).toEqual(['waiting', 'waiting', 'done']);
    expect(core.alerts).toHaveLength(3);
    expect(core.view().sessions[0]).toMatchObject({
      agent: 'pi',
      label: 'build box',
      need: 'question',
      petId: 'builtin',
    });
    expect(core.sandbox.read('.openpets/sessions.jsonl')).not.toMatch(/shop|main|mine|"pid"/);

    await core.call('remote.revoke', { clientId: peer.pairing.clientId });
    expect(states()).toEqual([]);
  });

  it("reaches neither another client's rows nor this machine's", async () => {
    const { core, update, states } = await setUp();
    await core.event('one', 'wait', { agent: 'pi', need: 'approval' });
    await update(event('one', 'wait', { need: 'approval' }), await pairWith(core, 'other'));
    await update(event('one', 'prompt'));
    expect(states()).toEqual(['waiting', 'waiting', 'busy thinking']);
  });

  it('alerts although its clock is an hour behind', async () => {
    const { core, update } = await setUp();
    await core.setClock(Date.now() + 3_600_000);
    await update(event('one', 'wait', { need: 'approval' }));
    expect(core.alerts).toHaveLength(1);
  });

  it('counts silence from the age of an event that was held up, and alerts only for a wait', async () => {
    const { core, update, states } = await setUp();
    const ageMs = 600_000;
    await core.setClock(Date.now());
    await update({ ...event('works', 'prompt'), ageMs });
    await update({ ...event('ended', 'done'), ageMs });
    await update({ ...event('asks', 'wait', { need: 'approval' }), ageMs });
    await core.pass(5_000);
    expect(states()).toEqual(['waiting', 'done', 'stale']);
    expect(core.alerts).toEqual([expect.stringContaining('needs you')]);
  });

  it.each([
    ['prompt wait resume done', 'done'],
    ['prompt tool-start wait tool-end', 'busy thinking'],
    ['prompt wait resume wait', 'waiting'],
  ])('catches up after a short cut in which "%s" happened', async (kinds, state) => {
    const { core, update, states } = await setUp();
    await core.setClock(Date.now());
    const farNow = Date.now() - 3_600_000;
    for (const [index, kind] of kinds.split(' ').entries()) {
      const ageMs = 10_000 - index * 2_000;
      const fields = { at: farNow - ageMs, need: 'approval', activity: 'working' };
      await update({ ...event('one', kind, fields), ageMs });
    }
    expect(states()).toEqual([state]);
  });

  it('takes a wait that is sent again after its answer for the same wait', async () => {
    const { core, update, states } = await setUp();
    const wait = event('one', 'wait', { need: 'approval' });
    await update(wait);
    await update(event('one', 'resume', { at: wait.event.at + 1_000 }));
    await update(wait);
    expect(states()).toEqual(['busy thinking']);
    expect(core.alerts).toHaveLength(1);
  });

  it('shows no signal once a reporter stops repeating its wait, and alerts once', async () => {
    const { core, update, states } = await setUp();
    const waiting = { state: 'waiting', need: 'approval', raisedAt: 5 };
    await update(report(1, waiting));
    await core.pass(10_000);
    await update(report(2, waiting));
    await core.pass(10_000);
    expect(states()).toEqual(['waiting']);
    await core.pass(6_000);
    expect(states()).toEqual(['stale']);
    await update(report(3, waiting));
    expect(states()).toEqual(['waiting']);
    expect(core.alerts).toHaveLength(1);
  });

  it('has at most 100, and is not held to the allowance for reactions', async () => {
    const { peer } = await setUp();
    let count = 0;
    const replies = await repeat(101, () =>
      peer.send('session.update', event(`s${count++}`, 'prompt')),
    );
    expect(replies.findIndex(({ ok }) => !ok)).toBe(100);
  });
});

describe('errors', () => {
  it('echo the id, and all have one message', async () => {
    const { core, peer } = await setUp();
    const other = await pairWith(core, 'other');
    const replies = [
      await peer.send('status', {}, { token: 'w'.repeat(43) }),
      await peer.send('status', {}, { token: other.pairing.token }),
      await peer.send('status', {}, { version: 2 }),
      await peer.send('host.stop'),
      await peer.send('pet.react', { reaction: 'idle', leaseId: 'lease' }),
    ];
    expect(replies.map(({ id, error }) => `${id} ${error?.code}`)).toEqual(
      ['unauthorized', 'unauthorized', 'invalid_version', 'unknown_method', 'invalid_params'].map(
        (code) => `test ${code}`,
      ),
    );
    expect(new Set(replies.map(({ error }) => error?.message)).size).toBe(1);
  });
});

describe('rate limits', () => {
  it('give each client 30 requests a minute of its own', async () => {
    const { core, react } = await setUp();
    const other = await pairWith(core, 'other');
    const outcomes = await repeat(31, () => react('working'));
    expect(outcomes).toEqual([...Array(30).fill('ok'), 'rate_limited']);
    expect(await react('working', other)).toBe('ok');
    await core.pass(60_000);
    expect(await react('working')).toBe('ok');
  });

  it('still take every change of state', async () => {
    const { core, react } = await setUp();
    await repeat(30, () => react('working'));
    const outcomes = [];
    for (const reaction of 'waiting testing editing success success thinking success'.split(' ')) {
      outcomes.push((await react(reaction)) === 'ok' ? reaction : '-');
    }
    expect(outcomes.join(' ')).toBe('waiting testing - success - thinking success');
    expect(core.alerts).toEqual(['Remote needs you', 'Remote is done', 'Remote is done']);
  });

  it('bound even those', async () => {
    const { react } = await setUp();
    const rounds = await repeat(76, async () => [await react('waiting'), await react('success')]);
    expect(rounds.flat().indexOf('rate_limited')).toBe(150);
  });

  it('hold strangers to 30 an address, at no cost to a client behind the same one', async () => {
    const { peer, react } = await setUp();
    const replies = await repeat(31, () => peer.send('status', {}, { token: 'w'.repeat(43) }));
    expect(replies.slice(29)).toMatchObject([
      { id: 'test', error: { code: 'unauthorized' } },
      { id: 'test', error: { code: 'rate_limited' } },
    ]);
    expect(await react('thinking')).toBe('ok');
  });
});

import { type RelayNote, requestId } from '@open-pets/protocol';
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
  async function relay(reaction: string, note: RelayNote = {}) {
    const reply = await peer.send('pet.react', { reaction }, { id: requestId(1, note) });
    await settle(reaction);
    return reply.error?.code ?? 'ok';
  }
  const states = () =>
    core.view().sessions.map(({ state, activity }) => [state, activity].filter(Boolean).join(' '));
  return { core, peer, react, relay, states };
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

describe('a client that follows its sessions', () => {
  const QUESTION = { need: 'question', news: 'waiting' } as const;

  it('tells a question from an approval, and alerts once for each new wait', async () => {
    const { core, relay } = await setUp();
    await relay('waiting', QUESTION);
    expect(core.view().sessions).toMatchObject([{ state: 'waiting', need: 'question' }]);
    await core.pass(60_000);
    await relay('waiting', { need: 'question' });
    expect(core.alerts).toEqual(['Remote needs you']);

    await relay('waiting', QUESTION);
    await core.pass(60_000);
    await relay('waiting', { need: 'approval' });
    expect(core.view().sessions).toMatchObject([{ state: 'waiting', need: 'approval' }]);
    expect(core.alerts).toEqual(['Remote needs you', 'Remote needs you']);
  });

  it("announces other sessions' outcomes behind a wait, also past its allowance", async () => {
    const { core, peer, relay, states } = await setUp();
    await relay('waiting', QUESTION);
    await repeat(30, () => peer.send('status'));
    for (const news of ['success', 'success', 'error'] as const) {
      await relay('waiting', { need: 'question', news });
      expect(states()).toEqual(['waiting']);
      expect(core.view().stage).toMatchObject([{ reaction: 'waiting' }]);
    }
    expect(core.alerts.slice(1)).toEqual([
      'Remote is done',
      'Remote is done',
      'Remote hit an error',
    ]);
  });

  it('keeps its wait under plain reactions, until it ends it itself', async () => {
    const { core, peer, react, relay, states } = await setUp();
    await relay('waiting', QUESTION);
    await repeat(30, () => peer.send('status'));
    for (const reaction of ['success', 'idle', 'thinking']) await react(reaction);
    expect(states()).toEqual(['waiting']);
    expect(core.alerts).toEqual(['Remote needs you', 'Remote is done']);
    await relay('thinking');
    expect(states()).toEqual(['busy thinking']);
  });

  it('follows plain reactions again once the user has dismissed its wait', async () => {
    const { core, react, relay, states } = await setUp();
    await relay('waiting', QUESTION);
    await core.call('sessions.dismiss', { id: core.view().sessions[0]?.id });
    await react('editing');
    expect(states()).toEqual(['busy editing']);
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

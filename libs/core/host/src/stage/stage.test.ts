import { SPEECH_POOLS } from '@open-pets/agent-events';
import { describe, expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';

const approval = { need: 'approval' };
const pet = (core) => core.view().stage[0];
const petsOnStage = (core) => core.view().stage.map(({ petId }) => petId);
const petsOfRows = (core) => core.view().sessions.map(({ petId }) => petId);

describe('a shared pet', () => {
  it('shows the highest session and counts those that need you', async () => {
    const core = await useCore();
    await core.event('a', 'tool-start', { activity: 'editing' });
    expect(pet(core)).toMatchObject({ reaction: 'editing', needsYou: 0, bubble: null });

    await core.event('b', 'wait', approval);
    await core.event('c', 'wait', { need: 'question' });
    await core.event('d', 'failed');
    expect(pet(core)).toMatchObject({
      reaction: 'waiting',
      needsYou: 2,
      bubble: { text: 'Approval needed' },
    });
    expect(pet(core).sessionIds).toEqual(['claude:b', 'claude:c', 'claude:d', 'claude:a']);
  });

  it("plays a session's last reaction and alert after it has left", async () => {
    const core = await useCore();
    await core.event('a', 'prompt', { turn: '1' });
    await core.event('a', 'end', { turn: '1' });
    await core.event('a', 'done', { turn: '1' });
    expect([core.view().sessions, pet(core).reaction, core.alerts]).toEqual([
      [],
      'success',
      ['claude is done'],
    ]);
    await core.pass(5_000);
    expect(pet(core).reaction).toBe('idle');
  });

  it('keeps the state true for a reaction that is muted', async () => {
    const core = await useCore();
    await core.event('a', 'done', { mute: ['success'] });
    expect([core.view().sessions[0].state, pet(core).reaction]).toEqual(['done', 'idle']);
  });
});

describe('an overlay', () => {
  it('ends by itself and never touches a state', async () => {
    const core = await useCore();
    await core.event('a', 'prompt');
    await core.call('pet.say', { message: ' Hello ', reaction: 'editing' });
    expect(pet(core)).toMatchObject({ reaction: 'editing', bubble: { text: 'Hello' } });
    expect(core.view().sessions).toMatchObject([{ state: 'busy', activity: 'thinking' }]);
    await core.pass(4_000);
    expect(pet(core)).toMatchObject({ reaction: 'editing', bubble: null });
    await core.pass(26_000);
    expect(pet(core).reaction).toBe('thinking');
  });

  it('never hides a wait, and gives way to a session that moves on', async () => {
    const core = await useCore();
    await core.event('a', 'wait', approval);
    await core.call('pet.react', { reaction: 'working' });
    expect(pet(core)).toMatchObject({ reaction: 'waiting', needsYou: 1 });
    await core.event('a', 'interrupted');
    expect(pet(core).reaction).toBe('idle');
  });

  it('plays the reaction of a refused line', async () => {
    const core = await useCore();
    const said = core.call('pet.say', { message: 'see src/main.ts', reaction: 'error' });
    await expect(said).rejects.toMatchObject({ code: 'invalid_params' });
    expect(pet(core)).toMatchObject({ reaction: 'error', bubble: null });
  });
});

describe('cooldowns', () => {
  it('quieten one session for 20 s, never its state or another session', async () => {
    const core = await useCore();
    const fail = async (session) => {
      await core.event(session, 'prompt');
      await core.event(session, 'failed');
      return pet(core).bubble?.text;
    };
    expect(SPEECH_POOLS.error).toContain(await fail('a'));
    expect(await fail('a')).toBeUndefined();
    expect(core.view().sessions[0].state).toBe('failed');
    expect(SPEECH_POOLS.error).toContain(await fail('b'));
    await core.pass(20_000);
    expect(SPEECH_POOLS.error).toContain(await fail('a'));
  });

  it('play one animation once in 10 s, while the state follows every turn', async () => {
    const core = await useCore();
    async function jumps() {
      await core.event('a', 'prompt');
      const { cue } = core.view().stage[0];
      await core.event('a', 'done');
      expect(core.view().sessions[0].state).toBe('done');
      return core.view().stage[0].cue !== cue;
    }
    expect(await jumps()).toBe(true);
    await core.pass(9_900);
    expect(await jumps()).toBe(false);
    await core.pass(100);
    expect(await jumps()).toBe(true);
  });
});

describe('alerts', () => {
  it('come once for each need and finished turn, and not for repeats or subagents', async () => {
    const core = await useCore();
    await core.event('a', 'prompt');
    await core.event('a', 'wait', approval);
    await core.event('a', 'wait', approval);
    await core.pass(1_000);
    await core.event('a', 'resume');
    await core.event('a', 'subagent-start', { actor: 'x' });
    await core.event('a', 'failed', { actor: 'x' });
    await core.event('a', 'done');
    await core.event('a', 'done');
    expect(core.alerts).toEqual(['claude needs you', 'claude is done']);
  });

  it('do not come again when a subagent works on after the turn', async () => {
    const core = await useCore();
    await core.event('a', 'done');
    await core.pass(10_000);
    await core.event('a', 'subagent-start', { actor: 'x' });
    expect(core.view().sessions[0].state).toBe('busy');
    await core.event('a', 'subagent-stop', { actor: 'x' });
    await core.pass(3_000);
    expect([core.view().sessions[0].state, core.alerts]).toEqual(['done', ['claude is done']]);
  });

  it('come for a later request, although nothing told of the answer to the first', async () => {
    const core = await useCore();
    await core.event('a', 'wait', approval);
    await core.pass(8_000);
    await core.event('a', 'wait', approval);
    await core.pass(1_000);
    expect(core.alerts).toEqual(['claude needs you', 'claude needs you']);
  });

  it('do not come again for a request that is sent again, or that comes back from no signal', async () => {
    const core = await useCore();
    const request = { ...approval, wait: 'w', silentRefusal: true };
    await core.event('a', 'wait', request);
    await core.pass(60_000);
    await core.event('a', 'wait', request);
    await core.setClock(3_600_000);
    expect(core.view().sessions[0].state).toBe('stale');
    await core.event('a', 'progress');
    expect([core.view().sessions[0].state, core.alerts]).toEqual(['waiting', ['claude needs you']]);
  });

  it('come for each failed turn, and not for each retry within one', async () => {
    const core = await useCore();
    const failAfter = async (kind) => {
      await core.event('a', kind);
      await core.event('a', 'failed', { provisional: true });
      return core.alerts.length;
    };
    expect(await failAfter('prompt')).toBe(1);
    expect(await failAfter('progress')).toBe(1);
    expect(await failAfter('prompt')).toBe(2);
  });

  it('are silenced by do not disturb, while the list stays true', async () => {
    const core = await useCore();
    await core.call('settings.update', { doNotDisturb: true });
    await core.event('a', 'wait', approval);
    await core.pass(1_000);
    expect([core.alerts, core.view().sessions[0].state]).toEqual([[], 'waiting']);
  });
});

describe('settings', () => {
  it('hide project names, speech and an idle pet', async () => {
    const core = await useCore();
    await core.event('a', 'start', { project: 'shop' });
    await core.call('settings.update', {
      hideProjectNames: true,
      speechEnabled: false,
      hideWhenIdle: true,
    });
    expect([core.view().sessions[0].project, pet(core).hidden]).toEqual([null, true]);
    await core.event('a', 'wait', approval);
    expect(pet(core)).toMatchObject({ hidden: false, bubble: null, needsYou: 1 });
  });
});

describe('leases', () => {
  it('last 15 s from the last heartbeat', async () => {
    const core = await useCore();
    const { leaseId } = await core.call('lease.acquire');
    await core.pass(14_000);
    await core.call('lease.heartbeat', { leaseId });
    await core.pass(14_000);
    expect(await core.call('status', { leaseId })).toMatchObject({ ok: true, leaseActive: true });
    await core.pass(1_000);
    await expect(core.call('pet.react', { leaseId, reaction: 'idle' })).rejects.toMatchObject({
      code: 'unknown_lease',
    });
    expect(await core.call('status', { leaseId })).toMatchObject({
      ok: false,
      staleReason: 'unknown_lease',
    });
    expect(await core.call('lease.release', { leaseId })).toEqual({ released: false });
  });

  it('open a pet with the first and close it with the last', async () => {
    const core = await useCore();
    const [requestedPetId] = core.petIds;
    const first = await core.call('lease.acquire', { requestedPetId });
    await core.call('lease.acquire', { requestedPetId });
    expect(first).toMatchObject({ targetKind: 'explicit', actualTargetPetId: requestedPetId });
    await core.call('lease.release', first);
    expect(petsOnStage(core)).toEqual(['builtin', requestedPetId]);
    await core.pass(20_000);
    expect(petsOnStage(core)).toEqual(['builtin']);
  });

  it("keep the pet they asked for when their session's row is dismissed", async () => {
    const core = await useCore();
    const [requestedPetId] = core.petIds;
    const agent = { id: 'claude', pid: process.pid };
    const { leaseId } = await core.call('lease.acquire', { requestedPetId, agent });
    await core.event('a', 'start', { pid: process.pid });
    await core.call('sessions.dismiss', { id: 'claude:a' });
    expect([core.view().sessions, petsOnStage(core)]).toEqual([[], ['builtin', requestedPetId]]);
    expect(await core.call('status', { leaseId })).toMatchObject({
      actualTargetPetId: requestedPetId,
    });
  });

  it('go back to the same holder', async () => {
    const core = await useCore();
    const request = { clientPid: process.pid, sessionNonce: 'n' };
    const { leaseId } = await core.call('lease.acquire', request);
    expect(await core.call('lease.acquire', request)).toMatchObject({ leaseId });
  });

  it('fall back from an unknown pet, with one notice', async () => {
    const core = await useCore();
    const lease = await core.call('lease.acquire', { requestedPetId: 'nobody' });
    await core.event('a', 'prompt', { pet: 'nobody' });
    expect(lease).toMatchObject({ usingDefaultPet: true, fallbackReason: 'pet_not_installed' });
    expect(core.alerts).toEqual(['The pet "nobody" is not installed']);
  });
});

describe('the pool', () => {
  async function withPool() {
    const core = await useCore();
    await core.call('settings.update', { petPoolEnabled: true, petPool: core.petIds });
    return core;
  }

  it('serves hook sessions in order, and frees a slot when one ends', async () => {
    const core = await withPool();
    const [first, second] = core.petIds;
    for (const session of ['a', 'b']) await core.event(session, 'start');
    await core.event('a', 'end');
    await core.event('c', 'start');
    expect(petsOfRows(core)).toEqual([second, first]);
  });

  it("gives an agent's lease a row and a slot only once it is used", async () => {
    const core = await withPool();
    const { leaseId } = await core.call('lease.acquire', { agent: { id: 'zed', project: 'shop' } });
    await core.call('status', { leaseId });
    expect([core.view().sessions, petsOnStage(core)]).toEqual([[], ['builtin']]);
    await core.call('pet.react', { leaseId, reaction: 'waving' });
    expect(core.view().sessions).toMatchObject([
      { agent: 'zed', project: 'shop', state: 'idle', petId: core.petIds[0] },
    ]);
  });

  it('gives each conversation of one process a pet of its own', async () => {
    const core = await withPool();
    await core.call('lease.acquire', { agent: { id: 'opencode', pid: process.pid } });
    for (const session of ['a', 'b']) await core.event(session, 'prompt', { pid: process.pid });
    expect(petsOfRows(core)).toEqual(core.petIds.slice(0, 2));
  });

  it('makes one row and one pet of a session and the lease of its process', async () => {
    const core = await withPool();
    const { leaseId } = await core.call('lease.acquire', {
      agent: { id: 'claude', pid: process.pid },
    });
    await core.call('pet.react', { leaseId, reaction: 'waving' });
    await core.event('a', 'prompt', { pid: process.pid });
    await core.call('pet.say', { leaseId, message: 'Hello' });
    expect(petsOfRows(core)).toEqual([core.petIds[0]]);
    expect(core.view().stage.map(({ bubble }) => bubble?.text)).toEqual([undefined, 'Hello']);
  });
});

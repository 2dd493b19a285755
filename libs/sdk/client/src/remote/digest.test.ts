import { ACTIVITIES, type SessionEvent, stateOfReaction } from '@open-pets/protocol';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { absorb, afterSending, emptyDigest } from './digest.ts';

/** A remote machine on a clock that the test moves. `event` returns the reaction that it sends. */
function machine() {
  const state = { digest: emptyDigest(), now: 1_000_000, dead: new Set<number>() };
  const isAlive = (pid: number) => !state.dead.has(pid);
  function event(kind: string, fields: object = {}, afterMs = 100) {
    const now = (state.now += afterMs);
    const sent = { agent: 'claude', session: 'a', kind, at: now, ...fields } as SessionEvent;
    state.digest = absorb(state.digest, sent, { now, isAlive });
    const after = afterSending(state.digest, now);
    state.digest = after ?? state.digest;
    return after?.lastSent;
  }
  return { state, event };
}

const approval = { need: 'approval' };

it('follows a calm turn exactly, and leaves its outcome on show', () => {
  const { event } = machine();
  expect([
    event('start'),
    event('prompt'),
    event('tool-start', { activity: 'testing' }),
    event('wait', approval),
    event('resume'),
    event('tool-end'),
    event('done'),
    event('end'),
  ]).toEqual([
    'idle',
    'thinking',
    'testing',
    'waiting',
    'testing',
    'thinking',
    'success',
    undefined,
  ]);
});

it('repeats a reaction only after its cooldown', () => {
  const { event } = machine();
  event('prompt');
  expect(event('progress', {}, 9_999)).toBeUndefined();
  expect(event('progress', {}, 1)).toBe('thinking');
});

it('does not let a late tool start hide a wait, or a late event reopen a turn', () => {
  const { state, event } = machine();
  event('prompt', { turn: 't' });
  event('wait', { ...approval, turn: 't' });
  event('tool-start', { activity: 'working', turn: 't' });
  expect(state.digest.wanted).toBe('waiting');
  event('done', { turn: 't' });
  expect(event('tool-start', { activity: 'editing', turn: 't' })).toBeUndefined();
});

it("keeps one session's wait on show whatever another does", () => {
  const { state, event } = machine();
  event('wait', approval);
  for (const kind of ['prompt', 'done', 'end']) {
    event(kind, { session: 'b' });
    expect(state.digest.wanted).toBe('waiting');
  }
  expect(event('resume')).toBe('thinking');
});

it('notes what the longest wait is for, and each new wait and outcome behind it', () => {
  const { state, event } = machine();
  const noted = (kind: string, fields: object, afterMs?: number) =>
    [event(kind, fields, afterMs), state.digest.note.need, state.digest.note.news].join(' ').trim();
  expect([
    noted('wait', { need: 'question' }),
    noted('prompt', { session: 'b' }, 10_000),
    noted('done', { session: 'b' }),
    noted('failed', { session: 'c' }),
    noted('done', { session: 'd', mute: ['success'] }, 10_000),
    noted('wait', { session: 'e', ...approval }),
    noted('resume', {}),
  ]).toEqual([
    'waiting question waiting',
    'waiting question',
    'waiting question success',
    'waiting question error',
    'waiting question',
    'waiting question waiting',
    'waiting approval',
  ]);
});

it('announces each outcome, then goes back to whoever is still busy', () => {
  const { event } = machine();
  for (const session of ['a', 'b', 'c']) event('prompt', { session });
  expect([event('done'), event('done', { session: 'b' })]).toEqual(['success', 'success']);
  expect(event('progress', { session: 'c' })).toBe('thinking');
});

it.each([
  ['has died', 0, [4242]],
  ['has been silent for half an hour', 30 * 60_000, []],
])('gives up the wait of an agent that %s', (_, silenceMs, dead) => {
  const { state, event } = machine();
  event('wait', { ...approval, pid: 4242 });
  state.dead = new Set(dead);
  expect(event('prompt', { session: 'b' }, silenceMs)).toBe('thinking');
});

it('goes idle, not done, when a turn is stopped or its session ends', () => {
  for (const kind of ['interrupted', 'end']) {
    const { event } = machine();
    event('prompt');
    event('wait', approval);
    expect(event(kind)).toBe('idle');
  }
});

it('never sends a muted reaction', () => {
  const { event } = machine();
  const mute = ['thinking', 'success'];
  expect([event('prompt', { mute }), event('done', { mute })]).toEqual(['working', 'idle']);
});

it('keeps a wait through any number of other sessions, in bounded space', () => {
  const { state, event } = machine();
  event('wait', approval);
  for (let count = 0; count < 200; count++) event('start', { session: `other-${count}` });
  expect(state.digest).toMatchObject({ wanted: 'waiting', sessions: { length: 32 } });
});

it('thins any storm of tools, and still sends the wait, its answer and the end', () => {
  const tool = fc.record({ activity: fc.constantFrom(...ACTIVITIES), gapMs: fc.nat(140) });
  const property = fc.property(fc.array(tool, { maxLength: 200, size: 'max' }), (tools) => {
    const { event } = machine();
    event('prompt');
    const sent = tools.flatMap(({ activity, gapMs }) => [
      event('tool-start', { activity }, gapMs + 1),
      event('tool-end', {}, gapMs + 1),
    ]);
    expect(sent.filter(Boolean).length).toBeLessThanOrEqual(16);
    const last = [event('wait', approval), event('resume'), event('done')];
    expect(last.map((one) => one && stateOfReaction(one))).toEqual(['waiting', 'busy', 'done']);
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});

import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { describe, expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';
import { Whereabouts } from '../whereabouts.ts';

const MINUTE = 60_000;
const approval = { need: 'approval' };
/** Higher than any pid that Linux gives out. */
const DEAD_PID = 2 ** 22 + 1;
const rows = (core) => core.view().sessions.map(({ id, state }) => `${id} ${state}`);

describe('alerts', () => {
  it('are not raised by a turn that ends in the pane in view, which counts as seen', async () => {
    const isInView = (id) => Effect.succeed(id === 'claude:watched');
    const layer = Layer.effectDiscard(Whereabouts.useSync((them) => them.provide({ isInView })));
    const core = await useCore(undefined, { layer });
    await core.event('watched', 'done');
    expect([rows(core), core.alerts]).toEqual([['claude:watched idle'], []]);

    await core.event('elsewhere', 'done');
    expect(core.alerts).toEqual(['claude is done']);
  });

  it('are not raised by a muted session, whose state stays true', async () => {
    const core = await useCore();
    await core.event('a', 'prompt');
    await core.call('sessions.mute', { id: 'claude:a', muted: true });
    await core.event('a', 'wait', approval);
    await core.event('b', 'failed');
    await core.pass(1_000);
    expect(core.alerts).toEqual(['claude hit an error']);
    expect(core.view().sessions[0]).toMatchObject({ state: 'waiting', muted: true });

    await core.call('sessions.mute', { id: 'claude:a', muted: false });
    await core.event('a', 'done');
    expect(core.alerts.at(-1)).toBe('claude is done');
  });

  it('come back when a quiet time is up, also after a restart', async () => {
    const first = await useCore();
    await first.call('settings.update', { doNotDisturb: true, quietUntil: 30 * MINUTE });
    await first.stop();

    const core = await useCore(first.sandbox);
    await core.pass(29 * MINUTE);
    await core.event('a', 'done');
    expect(core.alerts).toEqual([]);
    await core.pass(MINUTE);
    expect(core.view().settings).toMatchObject({ doNotDisturb: false, quietUntil: 0 });
    await core.event('b', 'done');
    expect(core.alerts).toEqual(['claude is done']);
  });

  it('stay off when "do not disturb" is switched on by hand during a quiet time', async () => {
    const core = await useCore();
    await core.call('settings.update', { doNotDisturb: true, quietUntil: MINUTE });
    await core.call('settings.update', { doNotDisturb: true });
    await core.pass(2 * MINUTE);
    expect(core.view().settings.doNotDisturb).toBe(true);
  });
});

describe('an unseen outcome', () => {
  it.each([
    ['done', 'the user quit the agent', {}, 2_000, false, 1],
    ['failed', 'the user quit the agent', {}, 2_000, false, 1],
    ['done', 'a short headless run', { headless: true }, 59_000, false, 0],
    ['failed', 'a short headless run', { headless: true }, 2_000, true, 0],
    ['done', 'a long headless run', { headless: true }, 61_000, true, 1],
    ['done', 'a command', { keepsOutcome: true }, 100, true, 1],
  ])('%s, after %s', async (outcome, _, origin, takesMs, stays, alerts) => {
    const core = await useCore();
    await core.event('a', 'prompt', origin);
    await core.pass(takesMs);
    await core.event('a', outcome);
    await core.event('a', 'end');
    await core.pass(10_000);
    expect(rows(core)).toEqual(stays ? [`claude:a ${outcome}`] : []);
    expect(core.alerts).toHaveLength(alerts);
  });

  it('outlives an agent that died, until it is seen or a day has passed', async () => {
    const core = await useCore();
    for (const [session, kind] of Object.entries({ a: 'done', b: 'failed', c: 'prompt' })) {
      await core.event(session, kind, { pid: DEAD_PID });
    }
    await core.setClock(23 * 60 * MINUTE);
    await core.setClock(23 * 60 * MINUTE + 10_000);
    expect(rows(core)).toEqual(['claude:b failed', 'claude:a done']);

    await core.call('sessions.seen', { id: 'claude:b' });
    expect(rows(core)).toEqual(['claude:a done']);
    await core.setClock(48 * 60 * MINUTE);
    expect(rows(core)).toEqual([]);
  });

  it('is kept for a real session whose id only looks like a demo', async () => {
    const core = await useCore();
    await core.event('demo-day', 'done', { pid: DEAD_PID });
    await core.pass(10_000);
    expect(rows(core)).toEqual(['claude:demo-day done']);
    expect((await core.call('sessions.heard')).lastEventAt).toHaveProperty('claude');
  });

  it('makes room for a live session at the cap', async () => {
    const core = await useCore();
    const run = { agent: 'run', keepsOutcome: true, isOver: true, status: { state: 'failed' } };
    const reporter = { id: 'script', since: 0, serial: 1 };
    const report = (session) => core.call('session.report', { ...run, reporter, session });
    await Promise.all(Array.from({ length: 1_000 }, (_, number) => report(String(number))));
    await core.event('a', 'wait', approval);
    expect(rows(core)).toHaveLength(1_000);
    expect(rows(core)[0]).toBe('claude:a waiting');
  });

  it("is not undone by a report that was sent before the session's end", async () => {
    const core = await useCore();
    await core.pass(1_000);
    await core.event('a', 'done', { keepsOutcome: true });
    await core.event('a', 'end');
    const reporter = { id: 'slow', since: 0, serial: 1 };
    const status = { state: 'busy' };
    await core.call('session.report', { agent: 'claude', session: 'a', reporter, status });
    expect(rows(core)).toEqual(['claude:a done']);
  });
});

it('stops claiming a wait as certain in an agent that cannot report the answer', async () => {
  const core = await useCore();
  await core.event('a', 'wait', { ...approval, silentAnswer: true });
  await core.event('b', 'wait', approval);
  const details = () => core.view().sessions.map(({ detail }) => detail);
  expect(details()).toEqual([null, null]);
  await core.pass(15_000);
  expect(details()).toEqual(['unconfirmed', null]);
  await core.setClock(31 * MINUTE);
  expect(rows(core)).toEqual(['claude:b waiting', 'claude:a stale']);
});

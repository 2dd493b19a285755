import { expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';

const rows = (core) => core.view().sessions.map(({ id, state }) => `${id} ${state}`);
const asking = (raisedAt) => ({ state: 'waiting', need: 'approval', raisedAt });

async function withReporter(origin = {}) {
  const core = await useCore();
  let serial = 0;
  const report = (status, fields) =>
    core.call('session.report', {
      agent: 'codex',
      session: 'a',
      reporter: { id: 'one', since: 0, serial: ++serial },
      status,
      ...origin,
      ...fields,
    });
  void core.call('session.hold', { reporter: 'one' }).catch(() => undefined);
  return { core, report };
}

it('shows a whole state, with its detail and context, and drops one that was overtaken', async () => {
  const { core, report } = await withReporter();
  await report({ state: 'busy', activity: 'thinking', detail: 'retrying', context: 42 });
  await report({ state: 'idle' }, { reporter: { id: 'one', since: 0, serial: 1 } });
  expect(core.view().sessions).toMatchObject([{ state: 'busy', detail: 'retrying', context: 42 }]);
});

it('shows no signal for a reporter that goes quiet at work, and needs no word from one at rest', async () => {
  const { core, report } = await withReporter();
  await report(asking(1));
  await core.pass(20_000);
  expect(rows(core)).toEqual(['codex:a stale']);
  await report(asking(1));
  await core.pass(1_000);
  expect([rows(core), core.alerts]).toEqual([['codex:a waiting'], ['codex needs you']]);

  await report({ state: 'done', raisedAt: 2 });
  await core.setClock(9 * 3_600_000);
  expect(rows(core)).toEqual(['codex:a done']);
});

it('alerts for each request that lasts, however soon after the last', async () => {
  const { core, report } = await withReporter();
  for (const [raisedAt, lastsMs] of [
    [1, 8_000],
    [2, 100],
    [3, 1_000],
  ]) {
    await report(asking(raisedAt));
    await core.pass(lastsMs);
    await report({ state: 'busy' });
  }
  expect(core.alerts).toEqual(['codex needs you', 'codex needs you']);
});

it('lets hooks carry on from its last state, but not those that ran before it took over', async () => {
  const { core, report } = await withReporter();
  await report(asking(1));
  await core.event('a', 'prompt', { agent: 'codex', at: -1 });
  expect(rows(core)).toEqual(['codex:a waiting']);
  await core.event('a', 'tool-end', { agent: 'codex', calls: ['any'] });
  expect(rows(core)).toEqual(['codex:a busy']);
  expect((await core.call('sessions.heard')).routes).toEqual({ codex: { reporter: 0, hooks: 1 } });
});

it.each([
  ['keeps the row of a script that has reported and exited', {}, ['deploy:run idle']],
  [
    'drops the row of an agent in a sandbox with its reporter, once seen',
    { pid: 1, pidSpace: 'other' },
    [],
  ],
])('%s', async (_, origin, expected) => {
  const core = await useCore();
  const reporter = { id: 'gone', since: 0, serial: 1 };
  const status = { state: 'done', raisedAt: 1 };
  const reply = await core.call('session.report', {
    agent: 'deploy',
    session: 'run',
    reporter,
    status,
    ...origin,
  });
  expect(reply).toEqual({ watchesProcess: false });
  await core.pass(7_000);
  expect(rows(core)).toEqual(['deploy:run done']);
  await core.call('sessions.seen', { id: 'deploy:run' });
  expect(rows(core)).toEqual(expected);
});

it('gives one conversation a row for each process, and a dead one gives up its id', async () => {
  const core = await useCore();
  await core.event('a', 'wait', { need: 'approval', pid: process.pid });
  await core.event('a', 'done', { pid: process.ppid });
  await core.event('b', 'wait', { need: 'approval', pid: 2 ** 31 - 1, terminal: { windowId: 5 } });
  await core.event('b', 'start', { pid: process.pid });
  expect(rows(core)).toEqual(['claude:a waiting', 'claude:a:2 done', 'claude:b idle']);
});

import { expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';

const HOUR = 3_600_000;
const states = (core) => core.view().sessions.map(({ state }) => state);

it('wakes from a long sleep with its waits, and with no guess about the rest', async () => {
  const core = await useCore();
  await core.event('waits', 'wait', { need: 'approval', pid: process.pid });
  await core.event('works', 'prompt', { pid: process.pid });
  await core.event('unwatched', 'prompt');
  const { leaseId } = await core.call('lease.acquire');

  await core.setClock(9 * HOUR);
  expect(states(core)).toEqual(['waiting', 'stale']);
  expect(core.alerts).toEqual(['claude needs you']);
  expect(await core.call('status', { leaseId })).toMatchObject({ leaseActive: false });
});

it('keeps no lease or overlay alive, and drops no event, when the clock is set back', async () => {
  const core = await useCore();
  await core.setClock(9 * HOUR);
  await core.event('a', 'done');
  await core.call('pet.say', { message: 'Hello' });
  const { leaseId } = await core.call('lease.acquire');

  await core.setClock(HOUR);
  await core.event('a', 'prompt');
  await core.pass(20_000);
  expect([states(core), core.view().stage[0].bubble]).toEqual([['busy'], null]);
  expect(await core.call('status', { leaseId })).toMatchObject({ leaseActive: false });
});

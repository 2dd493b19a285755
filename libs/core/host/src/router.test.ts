import { expect, it } from 'vitest';
import { useCore } from '../test/core.ts';

it('answers {} for a method with no result, whatever its handler gives', async () => {
  const core = await useCore();
  const { leaseId } = await core.call('lease.acquire', { agent: { id: 'zed' } });
  await core.call('pet.react', { reaction: 'waving', leaseId });
  const [{ id }] = core.view().sessions;

  expect(await core.call('sessions.dismiss', { id })).toEqual({});
  // This handler ends with the lease, whose id only its holder may know.
  expect(await core.call('sessions.restore', { id })).toEqual({});
  expect(await core.call('lease.release', { leaseId })).toEqual({ released: true });
});

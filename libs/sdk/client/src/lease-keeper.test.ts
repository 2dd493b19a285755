import type { Lease } from '@open-pets/protocol';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ClientError } from './errors.ts';
import { createLeaseKeeper } from './lease-keeper.ts';

interface Pending {
  params: Record<string, unknown>;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const idOf = async (lease: Lease | undefined) => lease?.leaseId;

/** A keeper whose every acquisition and heartbeat waits for the test to answer it. */
function start() {
  const calls: string[] = [];
  const pending: Pending[] = [];
  const keeper = createLeaseKeeper({
    call: (method, params: Pending['params']) => {
      calls.push([method.replace('lease.', ''), params.leaseId].filter(Boolean).join(' '));
      if (method === 'lease.release') return Promise.resolve({ released: true } as never);
      return new Promise((resolve, reject) => pending.push({ params, resolve, reject } as Pending));
    },
  });
  keeper.hold({ agent: { id: 'mcp' } });

  const grant = (leaseId: string) => {
    pending.shift()?.resolve({ leaseId, expiresAt: Date.now() + 15_000 });
    return pass();
  };
  const fail = (code: string) => {
    pending.shift()?.reject(new ClientError(code, 'No.'));
    return pass();
  };
  return { keeper, calls, pending, grant, fail };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('while it runs', () => {
  it('acquires at once and heartbeats every five seconds', async () => {
    const { calls, grant } = start();
    await grant('a');
    await pass(4_999);
    expect(calls).toEqual(['acquire']);
    await pass(1);
    await grant('a');
    await pass(5_000);
    expect(calls).toEqual(['acquire', 'heartbeat a', 'heartbeat a']);
  });

  it('starts with the host down and finds it later', async () => {
    const { keeper, calls, grant, fail } = start();
    const without = keeper.use(idOf);
    await fail('unavailable');
    expect(await without).toBeUndefined();

    await pass(5_000);
    await grant('a');
    expect(await keeper.use(idOf)).toBe('a');
    expect(calls).toEqual(['acquire', 'acquire']);
  });

  it('renews before use only within two seconds of the end', async () => {
    const { keeper, calls, grant } = start();
    await grant('a');
    // The clock moves and no timer fires, as in a sleep.
    vi.setSystemTime(Date.now() + 12_999);
    await keeper.use(idOf);
    expect(calls).toEqual(['acquire']);

    vi.setSystemTime(Date.now() + 1);
    const used = keeper.use(idOf);
    await grant('a');
    expect(await used).toBe('a');
    expect(calls).toEqual(['acquire', 'heartbeat a']);
  });

  it('renews at a touch after a sleep, with no timer that holds the process', async () => {
    const intervals = vi.spyOn(globalThis, 'setInterval');
    const { keeper, calls, grant } = start();
    await grant('a');
    keeper.touch();
    vi.setSystemTime(Date.now() + 60_000);
    keeper.touch();
    expect(calls).toEqual(['acquire', 'heartbeat a']);
    expect(vi.getTimerCount()).toBe(1);
    expect(intervals.mock.results[0]?.value.hasRef()).toBe(false);
    intervals.mockRestore();
  });

  it('recovers once for the timer and every caller together', async () => {
    const { keeper, calls, grant, fail } = start();
    await grant('a');
    await pass(5_000);
    await fail('unknown_lease');
    const users = [keeper.use(idOf), keeper.use(idOf)];
    await grant('b');
    expect(await Promise.all(users)).toEqual(['b', 'b']);
    expect(calls).toEqual(['acquire', 'heartbeat a', 'acquire', 'release a']);
  });

  it('runs actions again with one new lease when the host has forgotten the old', async () => {
    const { keeper, calls, grant } = start();
    await grant('a');
    const action = async (lease: Lease | undefined) => {
      if (lease?.leaseId === 'a') throw new ClientError('unknown_lease', 'No.');
      return lease?.leaseId;
    };
    const users = [keeper.use(action), keeper.use(action)];
    await pass();
    await grant('b');
    expect(await Promise.all(users)).toEqual(['b', 'b']);
    expect(calls).toEqual(['acquire', 'acquire', 'release a']);
  });

  it('keeps a lease that the host gives back', async () => {
    const { keeper, calls, pending, grant, fail } = start();
    const first = pending[0]?.params;
    await grant('a');
    await pass(5_000);
    await fail('response_timeout');
    expect(pending[0]?.params).toEqual(first);
    await grant('a');
    await keeper.close();
    expect(calls).toEqual(['acquire', 'heartbeat a', 'acquire', 'release a']);
  });

  it('sends a request that changed while the first was under way', async () => {
    const { keeper, pending, grant } = start();
    keeper.hold({ agent: { id: 'zed' } });
    await grant('a');
    expect(pending.map(({ params }) => params.agent)).toEqual([{ id: 'zed' }]);
  });

  it('stops trying in remote mode', async () => {
    const { fail } = start();
    await fail('remote_method_not_supported');
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('at teardown', () => {
  it('waits for the first acquisition, and releases it once', async () => {
    const { keeper, calls, grant } = start();
    const closes = [keeper.close(), keeper.close()];
    await grant('a');
    await Promise.all([...closes, keeper.close()]);
    expect(calls).toEqual(['acquire', 'release a']);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('releases the lease of a heartbeat that fails afterwards, and does not recover', async () => {
    const { keeper, calls, grant, fail } = start();
    await grant('a');
    await pass(5_000);
    const closed = keeper.close();
    await fail('response_timeout');
    await closed;
    expect(calls).toEqual(['acquire', 'heartbeat a', 'release a']);
  });

  it.each([
    ['succeeds', ['release a', 'release b']],
    ['fails', ['release a']],
  ])('releases the stale lease too when a recovery under way %s', async (outcome, releases) => {
    const { keeper, calls, grant, fail } = start();
    await grant('a');
    await pass(5_000);
    await fail('response_timeout');
    const closed = keeper.close();
    await (outcome === 'succeeds' ? grant('b') : fail('unavailable'));
    await closed;
    expect(calls).toEqual(['acquire', 'heartbeat a', 'acquire', ...releases]);
  });

  it('acquires nothing for a later call, a later request or the timer', async () => {
    const { keeper, calls, fail } = start();
    await fail('unavailable');
    await keeper.close();
    keeper.hold({ agent: { id: 'zed' } });
    await keeper.use(idOf);
    await pass(60_000);
    expect(calls).toEqual(['acquire']);
  });

  it('lets an action finish before its lease goes', async () => {
    const { keeper, calls, grant } = start();
    await grant('a');
    void keeper.use(() => new Promise((resolve) => setTimeout(resolve, 100)));
    void keeper.close();
    await pass(99);
    expect(calls).toEqual(['acquire']);
    await pass(1);
    expect(calls).toEqual(['acquire', 'release a']);
  });

  it('gives up on a frozen host in under two seconds, yet releases a late lease', async () => {
    const { keeper, calls, grant } = start();
    const closed = vi.fn();
    void keeper.close().then(closed);
    await pass(1_999);
    expect(closed).toHaveBeenCalled();
    await grant('a');
    expect(calls).toEqual(['acquire', 'release a']);
  });
});

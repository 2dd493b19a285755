import { LEASE_HEARTBEAT_MS, type Lease, type LeaseRequest } from '@open-pets/protocol';
import { pidSpace } from '@open-pets/protocol/processes';
import type { ClientError } from './errors.ts';
import type { Transport } from './transport.ts';
import { waitAtMost } from './wait-at-most.ts';

/** A lease this close to its end is renewed before it is used, as after a sleep. */
const RENEW_BUFFER_MS = 2_000;
const CALL_TIMEOUT_MS = 3_000;
const CLOSE_TIMEOUT_MS = 1_800;
const BACKGROUND = { timeoutMs: CALL_TIMEOUT_MS, unref: true };

export interface LeaseKeeper {
  /**
   * Acquires a lease in the background and keeps one from then on, through restarts of the host.
   * Call it again to change what the lease says of its holder.
   */
  hold(request: Pick<LeaseRequest, 'requestedPetId' | 'agent'>): void;
  /** Renews the lease in the background if it is near its end, as after a sleep. */
  touch(): void;
  /**
   * Runs `action` with the lease, or with none when there is none to be had. If the host no longer
   * knows the lease, `action` runs once more with a new one.
   */
  use<Result>(action: (lease: Lease | undefined) => Promise<Result>): Promise<Result>;
  /**
   * Acquires nothing more, waits for what is under way, and releases each lease once. It never
   * rejects, and takes under 2 s.
   */
  close(): Promise<void>;
}

/** Takes a client or a transport. Only `use` and `close` hold the process open. Inert in remote mode. */
export function createLeaseKeeper(host: Pick<Transport, 'call'>): LeaseKeeper {
  // With these the host gives back the same lease when only its answer was lost.
  const holder = {
    clientPid: process.pid,
    pidSpace: pidSpace(),
    sessionNonce: Math.random().toString(36).slice(2),
  };
  /** Every id that the host may still hold for us, those whose heartbeat failed included. */
  const retained = new Set<string>();
  const actions = new Set<Promise<unknown>>();
  let request: LeaseRequest | undefined;
  let held: { lease: Lease; request: LeaseRequest } | undefined;
  let refreshing: Promise<void> | undefined;
  let heartbeat: NodeJS.Timeout | undefined;
  let closing: Promise<void> | undefined;

  async function release(ids: readonly string[]): Promise<void> {
    for (const id of ids) retained.delete(id);
    await Promise.allSettled(
      ids.map((leaseId) => host.call('lease.release', { leaseId }, BACKGROUND)),
    );
  }

  async function renew(lease: Lease): Promise<void> {
    try {
      const renewal = await host.call('lease.heartbeat', { leaseId: lease.leaseId }, BACKGROUND);
      lease.expiresAt = renewal.expiresAt;
    } catch {
      held = undefined;
    }
  }

  async function acquire(wanted: LeaseRequest): Promise<void> {
    const lease = await host.call('lease.acquire', wanted, BACKGROUND);
    held = { lease, request: wanted };
    retained.add(lease.leaseId);
    await release([...retained].filter((id) => id !== lease.leaseId));
  }

  async function renewOrAcquire(): Promise<void> {
    if (held && held.request === request) await renew(held.lease);
    // The request can change while the host answers.
    while (!closing && request && held?.request !== request) await acquire(request);
  }

  /** The timer and every user of the lease share one attempt. */
  function refresh(): Promise<void> {
    refreshing ??= renewOrAcquire()
      .catch(({ code }: ClientError) => {
        if (code === 'remote_method_not_supported') clearInterval(heartbeat);
      })
      .finally(() => (refreshing = undefined));
    return refreshing;
  }

  function isDue(): boolean {
    if (closing) return false;
    if (!held || held.request !== request) return true;
    return held.lease.expiresAt - Date.now() <= RENEW_BUFFER_MS;
  }

  async function current(): Promise<Lease | undefined> {
    if (isDue()) await waitAtMost(refresh(), CALL_TIMEOUT_MS);
    return held?.lease;
  }

  const run: LeaseKeeper['use'] = async (action) => {
    const lease = await current();
    try {
      return await action(lease);
    } catch (error) {
      if ((error as ClientError).code !== 'unknown_lease' || closing) throw error;
      if (held?.lease === lease) held = undefined;
      return action(await current());
    }
  };

  return {
    hold(wanted) {
      if (closing) return;
      request = { ...wanted, ...holder };
      heartbeat ??= setInterval(() => void refresh(), LEASE_HEARTBEAT_MS).unref();
      void refresh();
    },

    touch() {
      if (isDue()) void refresh();
    },

    use(action) {
      const running = run(action).finally(() => actions.delete(running));
      actions.add(running);
      return running;
    },

    close() {
      clearInterval(heartbeat);
      closing ??= waitAtMost(
        Promise.allSettled([refreshing, ...actions]).then(() => release([...retained])),
        CLOSE_TIMEOUT_MS,
      );
      return closing;
    },
  };
}

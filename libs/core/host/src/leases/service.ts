import { randomUUID } from 'node:crypto';
import { type ProcessId, seenFrom } from '@open-pets/agent-events/sessions';
import { LEASE_TTL_MS, type LeaseId, type LeaseRequest } from '@open-pets/protocol';
import { isAlive, pidSpace } from '@open-pets/protocol/processes';
import * as Clock from 'effect/Clock';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostError, limitReached } from '../errors.ts';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { whenDue } from '../when-due.ts';

const MAX_LEASES = 2_000;
const SWEEP_MS = 2_500;

export interface HeldLease extends LeaseRequest {
  readonly id: LeaseId;
  readonly agent?: LeaseRequest['agent'] & ProcessId;
  /** A name that may be shown: the id itself is the holder's key to the lease. */
  readonly serial: number;
  readonly expiresAt: number;
  /** When it first reacted or spoke. Until then an agent's lease takes no row and no pool slot. */
  readonly usedSince?: number;
  /** What the user has chosen for its row. */
  readonly renamedTo?: string;
  readonly alertsMuted?: boolean;
}

export type LeaseMarks = Pick<HeldLease, 'usedSince' | 'renamedTo' | 'alertsMuted'>;

interface LeasesService {
  readonly all: ReadonlyMap<string, HeldLease>;
  acquire(request: LeaseRequest): Effect.Effect<HeldLease, HostError>;
  /** These three fail with `unknown_lease` for one that has expired. */
  find(id: string): Effect.Effect<HeldLease, HostError>;
  renew(id: string): Effect.Effect<HeldLease, HostError>;
  use(id: string): Effect.Effect<HeldLease, HostError>;
  release(id: string): boolean;
  /** Changes the lease's row. Clearing `usedSince` takes the row away until the lease is used again. */
  mark(id: string, marks: LeaseMarks): void;
  /** A lease came, went, was marked or was first used. A renewal is not a change. */
  onChange: Subscribe<void>;
}

const unknownLease = new HostError({
  code: 'unknown_lease',
  message: 'The lease has ended. Acquire a new one.',
});

function isSameHolder(lease: HeldLease, request: LeaseRequest): boolean {
  return (
    request.clientPid !== undefined &&
    request.sessionNonce !== undefined &&
    lease.clientPid === request.clientPid &&
    lease.sessionNonce === request.sessionNonce &&
    lease.requestedPetId === request.requestedPetId
  );
}

/** The pids of a holder in a sandbox are not ours to watch. Its heartbeats alone keep its lease. */
function withOwnPids(request: LeaseRequest): LeaseRequest {
  const { agent, pidSpace: space } = request;
  if (space === undefined || space === pidSpace()) return request;
  const located = agent && seenFrom(pidSpace(), { ...agent, pidSpace: space });
  return { ...request, clientPid: undefined, agent: located };
}

const makeLeases = Effect.gen(function* () {
  const all = new Map<string, HeldLease>();
  const { emit, subscribe } = makeListeners<void>();
  let serial = 0;

  function store(lease: HeldLease): HeldLease {
    const before = all.get(lease.id);
    all.set(lease.id, lease);
    const changed = !before || before.usedSince !== lease.usedSince || before.agent !== lease.agent;
    if (changed) emit();
    return lease;
  }

  function release(id: string): boolean {
    const released = all.delete(id);
    if (released) emit();
    return released;
  }

  const change = (update: (lease: HeldLease, now: number) => HeldLease) =>
    Effect.fnUntraced(function* (id: string) {
      const now = yield* Clock.currentTimeMillis;
      const lease = all.get(id);
      if (lease && now < lease.expiresAt) return store(update(lease, now));
      release(id);
      return yield* unknownLease;
    });

  function sweep(now: number): number | undefined {
    for (const lease of all.values()) {
      const dead = lease.clientPid !== undefined && !isAlive(lease.clientPid);
      if (dead || now >= lease.expiresAt) release(lease.id);
      // A clock that was set back must not keep a lease alive.
      else store({ ...lease, expiresAt: Math.min(lease.expiresAt, now + LEASE_TTL_MS) });
    }
    return all.size > 0 ? SWEEP_MS : undefined;
  }

  const acquire: LeasesService['acquire'] = Effect.fnUntraced(function* (sent) {
    const request = withOwnPids(sent);
    const expiresAt = (yield* Clock.currentTimeMillis) + LEASE_TTL_MS;
    const previous = [...all.values()].find((lease) => isSameHolder(lease, request));
    if (previous) return store({ ...previous, ...request, expiresAt });
    if (all.size >= MAX_LEASES) {
      const message = `OpenPets holds at most ${MAX_LEASES} leases.`;
      return yield* limitReached(message);
    }
    return store({ ...request, id: randomUUID() as LeaseId, serial: ++serial, expiresAt });
  });

  yield* subscribe(yield* whenDue((now) => Effect.sync(() => sweep(now)), SWEEP_MS));
  return {
    all,
    acquire,
    find: change((lease) => lease),
    renew: change((lease, now) => ({ ...lease, expiresAt: now + LEASE_TTL_MS })),
    use: change((lease, now) => ({ ...lease, usedSince: lease.usedSince ?? now })),
    release,
    mark(id: string, marks: LeaseMarks): void {
      const lease = all.get(id);
      if (lease) all.set(id, { ...lease, ...marks });
      emit();
    },
    onChange: subscribe,
  };
});

export class Leases extends Context.Service<Leases, LeasesService>()('Leases') {
  static readonly layer = Layer.effect(Leases, makeLeases);
}

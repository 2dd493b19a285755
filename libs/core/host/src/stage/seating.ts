import { type Session, isListed, processOf } from '@open-pets/agent-events/sessions';
import type { HeldLease } from '../leases/service.ts';
import { type Cast, type Holder, type Seat, assignSeats, poolSeat } from './seats.ts';

/** Who is on stage, and with which pet. */
export interface Seating {
  /** By session id or lease id. */
  readonly seats: ReadonlyMap<string, Seat>;
  /** The session that a lease belongs to, by lease id. The two are one row and one pet. */
  readonly sessionOfLease: ReadonlyMap<string, string>;
  readonly holders: readonly Holder[];
}

/** The pool as the last host left it. */
export function restoredSeating(sessions: Iterable<Session>, cast: Cast): Seating {
  const seats = new Map<string, Seat>();
  for (const { id, poolPet } of sessions) {
    const pet = poolPet && cast.pets.get(poolPet);
    if (pet) seats.set(id, poolSeat(pet, cast));
  }
  return { seats, sessionOfLease: new Map(), holders: [] };
}

/** An editor starts our MCP server whenever a project opens, which is no reason to show a pet. */
function wantsPet({ agent, usedSince, requestedPetId }: HeldLease): boolean {
  return !agent || usedSince !== undefined || requestedPetId !== undefined;
}

function latestByProcess(sessions: readonly Session[]): Map<unknown, Session> {
  const withProcess = sessions.filter((session) => processOf(session) !== undefined);
  return new Map(
    withProcess.sort((a, b) => a.heard - b.heard).map((session) => [processOf(session), session]),
  );
}

export function seatEverybody(
  allSessions: Iterable<Session>,
  leases: Iterable<HeldLease>,
  previous: Seating,
  cast: Cast,
): Seating {
  const sessions = [...allSessions].filter((each) => each.ended === undefined || isListed(each));
  const liveIds = new Set(sessions.map(({ id }) => id));
  const byProcess = latestByProcess(sessions.filter(({ ended }) => ended === undefined));
  const sessionOfLease = new Map<string, string>();
  const petOfProcess = new Map<unknown, string>();
  const held = new Map(previous.seats);
  const leaseHolders: Holder[] = [];

  for (const lease of leases) {
    const session = byProcess.get(processOf(lease.agent ?? {}));
    const { id, requestedPetId } = lease;
    // The pet stays the same when a lease finds its session, and when the session goes first.
    const former = previous.sessionOfLease.get(id) ?? id;
    const seat = liveIds.has(former) ? undefined : held.get(former);
    const key = session?.id ?? id;
    if (seat && !held.has(key)) held.set(key, seat);

    if (session) sessionOfLease.set(id, session.id);
    else if (wantsPet(lease)) leaseHolders.push({ key, requestedPetId });
    if (session && requestedPetId) petOfProcess.set(processOf(session), requestedPetId);
  }

  // A pet that a lease asked for stays as long as the lease, although its row is dismissed.
  const sessionHolders = sessions
    .filter((session) => isListed(session) || petOfProcess.has(processOf(session)))
    .map((session) => ({
      key: session.id,
      requestedPetId: session.pet ?? petOfProcess.get(processOf(session)),
    }));
  const holders = [...sessionHolders, ...leaseHolders];
  return { seats: assignSeats(holders, held, cast), sessionOfLease, holders };
}

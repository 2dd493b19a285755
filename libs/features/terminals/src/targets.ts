import { type HeldLease, Leases, Sessions, leaseRowId } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import { terminalOf } from './procfs.ts';
import type { Target } from './windows/terminals.ts';

/** A lease names only a process, so its terminal ids are read from that. */
function leaseTarget(lease: HeldLease | undefined): Target {
  const pid = lease?.clientPid ?? lease?.agent?.pid;
  return pid === undefined ? {} : { pid, terminal: terminalOf(pid) };
}

/**
 * Gives a function that finds an agent's process and terminal from the id of a row, a session or a
 * lease.
 */
export const targetFinder = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const leases = yield* Leases;

  return (id: string): Target | undefined => {
    const { pid, terminal } =
      sessions.all.get(id) ??
      leaseTarget(
        leases.all.get(id) ?? [...leases.all.values()].find((lease) => leaseRowId(lease) === id),
      );
    return pid || terminal ? { pid, terminal } : undefined;
  };
});

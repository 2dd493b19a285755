import { isAlive } from '@open-pets/protocol/processes';

const ORPHAN_CHECK_MS = 2_000;

/**
 * Calls `leave` on each sign that the agent has gone. The end of input is not enough: another
 * process may have inherited the pipe's far end.
 */
export function whenAgentLeaves(ancestors: readonly number[], leave: () => void): void {
  process.stdin.on('end', leave).on('error', leave);
  process.stdout.on('error', leave);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, leave);

  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent || !ancestors.every(isAlive)) leave();
  }, ORPHAN_CHECK_MS).unref();
}

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isAlive, processStat } from '@open-pets/protocol/processes';
import * as Effect from 'effect/Effect';

/** A process that has exited, and that its parent has not collected yet. */
const ZOMBIE = 'zombie';

let bootId: string | undefined;

function linuxStamp(pid: number): string | undefined {
  const stat = processStat(pid);
  if (!stat) return undefined;
  bootId ??= readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8);
  return stat.isZombie ? ZOMBIE : `${bootId} ${stat.startedAt}`;
}

function stampByCommand(pid: number): Effect.Effect<string | undefined> {
  const [program, ...args] =
    process.platform === 'win32'
      ? [
          'powershell',
          '-NoProfile',
          '-Command',
          `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`,
        ]
      : ['ps', '-o', 'lstart=', '-p', String(pid)];
  const options = {
    timeout: 5_000,
    windowsHide: true,
    env: { ...process.env, TZ: 'UTC', LC_ALL: 'C' },
  };
  return Effect.callback((resume) => {
    execFile(program, args, options, (_error, output) =>
      resume(Effect.succeed(output.trim() || undefined)),
    );
  });
}

/** Whether a stamp costs a file read, and not the start of a program. */
export const STAMPS_ARE_CHEAP = process.platform === 'linux';

/** A process's start time, which tells it apart from a later process that is given the same pid. */
export function processStamp(pid: number): Effect.Effect<string | undefined> {
  return STAMPS_ARE_CHEAP ? Effect.sync(() => linuxStamp(pid)) : stampByCommand(pid);
}

/**
 * Whether the process that had this stamp still runs. If either the old or the present stamp is
 * unknown, any live process with that pid counts.
 */
export const isSameProcess = Effect.fnUntraced(function* (pid: number, stamp: string | undefined) {
  if (!isAlive(pid)) return false;
  const present = yield* processStamp(pid);
  return present !== ZOMBIE && (!stamp || !present || present === stamp);
});

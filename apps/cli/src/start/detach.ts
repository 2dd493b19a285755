import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createClient } from '@open-pets/client';
import { dataPath, thisMachine } from '@open-pets/protocol/paths';
import { DIST } from '../dist.ts';

/** True in a `start` that `startDetached` is waiting for. */
export const isDetached = process.send !== undefined;

/** Lets the waiting command return. */
export function tellStarter(): void {
  if (process.connected) process.send?.('up', () => process.connected && process.disconnect());
}

/**
 * Runs `openpets start` with `flags` in the background, and waits until it is up or has ended. Then
 * it prints that process's output so far, and returns the exit code for this one.
 */
export async function startDetached(flags: readonly string[] = []): Promise<number> {
  const logPath = dataPath(thisMachine(), 'start.log');
  const { appRunning } = await createClient({ localOnly: true }).status();
  mkdirSync(dirname(logPath), { recursive: true, mode: 0o700 });
  const log = openSync(logPath, appRunning ? 'a' : 'w', 0o600);
  const { size: earlierBytes } = fstatSync(log);

  const child = spawn(process.execPath, [join(DIST, 'openpets.cjs'), 'start', ...flags], {
    // It must not keep the present folder in use.
    cwd: homedir(),
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
    windowsHide: true,
  });
  closeSync(log);
  await Promise.race([once(child, 'message'), once(child, 'exit')]);
  child.unref();

  const hasFailed = Boolean(child.exitCode) || child.signalCode !== null;
  (hasFailed ? process.stderr : process.stdout).write(readFileSync(logPath).subarray(earlierBytes));
  return hasFailed ? 1 : 0;
}

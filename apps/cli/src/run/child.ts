import { constants } from 'node:os';
import type { RunOutcome } from '@open-pets/client/command-run';
import spawn from 'cross-spawn';
import { shareSignals } from './signals.ts';

/** The exit codes that shells use. */
const CANNOT_RUN = 126;
const NOT_FOUND = 127;
const SIGNAL_BASE = 128;

/** What Windows ends a process with on Ctrl+C. */
const CONTROL_C_EXIT = 0xc000013a;

/** Dying of any other signal would dump this process's core, or does not end Node at all. */
const REPEATABLE: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];

export interface Ending {
  code: number;
  signal?: NodeJS.Signals;
}

/** Runs a program on this process's own streams, until it ends. */
export function runChild(program: string, args: string[]): Promise<Ending> {
  return new Promise((resolve) => {
    function refuse({ code }: NodeJS.ErrnoException): void {
      const reason = code === 'ENOENT' ? 'was not found' : `could not be run (${code})`;
      console.error(`openpets: the command ${JSON.stringify(program)} ${reason}.`);
      resolve({ code: code === 'ENOENT' ? NOT_FOUND : CANNOT_RUN });
    }

    try {
      shareSignals(() => child);
      const child = spawn(program, args, { stdio: 'inherit' });
      child.on('error', refuse).on('exit', (code, signal) => {
        resolve(
          signal ? { code: SIGNAL_BASE + constants.signals[signal], signal } : { code: code ?? 1 },
        );
      });
    } catch (error) {
      // Node throws some failures to start, and emits the others.
      refuse(error as NodeJS.ErrnoException);
    }
  });
}

/** Ctrl+C is not reported as a failure, because the user who pressed it needs no alert. */
export function outcomeOf({ code }: Ending): RunOutcome {
  if (code === 0) return 'done';
  const isInterrupted = [SIGNAL_BASE + constants.signals.SIGINT, CONTROL_C_EXIT].includes(code);
  return isInterrupted ? 'interrupted' : 'failed';
}

/** Ends this process as the child ended. A shell stops a loop only when SIGINT was the cause of death. */
export function endLike({ code, signal }: Ending): never {
  if (signal && REPEATABLE.includes(signal)) {
    process.removeAllListeners(signal).kill(process.pid, signal);
  }
  process.exit(code);
}

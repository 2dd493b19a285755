// Each signal must reach the command exactly once, since many programs take a second Ctrl+C as an
// order to skip their clean-up. The command shares our process group, so it already has a signal
// that was sent to the group, as a terminal's are. Only one that was sent to us alone is passed on.
import { type ChildProcess, spawn } from 'node:child_process';

const POSIX_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;
const CONSOLE_SIGNALS = ['SIGINT', 'SIGBREAK'] as const;

/**
 * Node does not say whom a signal was sent to, so an idle process in the group serves as a witness.
 * The function that is returned ends it, and gives the signal that had killed it, if one had.
 */
function startWitness(): () => Promise<NodeJS.Signals | null> {
  const witness = spawn('/bin/sh', ['-c', 'ulimit -c 0; exec cat'], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = new Promise<NodeJS.Signals | null>((resolve) => {
    witness.on('exit', (_code, signal) => resolve(signal)).on('error', () => resolve(null));
  });
  return () => {
    witness.stdin.destroy();
    return ended;
  };
}

/** Keeps this process alive through signals, and sees to it that `child` gets each of them. */
export function shareSignals(child: () => ChildProcess): void {
  if (process.platform === 'win32') {
    // Windows gives these to every process of the console.
    for (const signal of CONSOLE_SIGNALS) process.on(signal, () => undefined);
    return;
  }

  let askWitness = startWitness();
  for (const signal of POSIX_SIGNALS) {
    process.on(signal, () => {
      void askWitness().then((seen) => seen === signal || child().kill(signal));
      askWitness = startWitness();
    });
  }
}

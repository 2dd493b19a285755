// How to tell that nobody is at an agent's prompt. Only Linux tells these things cheaply.
import { closeSync, constants, openSync, readFileSync, readlinkSync } from 'node:fs';
import { unlessGone } from '@open-pets/protocol/processes';

const STTY_TIMEOUT_MS = 300;

/** Whether one of a process's arguments matches. */
export function wasStartedWith(pid: number, argument: RegExp): boolean {
  const args = unlessGone(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')) ?? [];
  return args.some((arg) => argument.test(arg));
}

/** Whether an agent was started with `-p` or `--prompt`, as many are for a headless run. */
export function hasPromptFlag(pid: number): boolean {
  return wasStartedWith(pid, /^(-p$|--prompt(=|$))/);
}

/**
 * Whether a process has a terminal that hands it each key, as a terminal interface needs. This is for
 * an agent whose arguments do not tell. It starts a program, and gives nothing where it cannot know.
 */
export function readsKeys(pid: number): boolean | undefined {
  try {
    const input = readlinkSync(`/proc/${pid}/fd/0`);
    if (!/^\/dev\/(pts|tty|console)/.test(input)) return false;
    const terminal = openSync(input, constants.O_RDONLY | constants.O_NOCTTY);
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const { status, stdout } = spawnSync('stty', ['-a'], {
      stdio: [terminal, 'pipe', 'ignore'],
      timeout: STTY_TIMEOUT_MS,
    });
    closeSync(terminal);
    return status === 0 ? stdout.includes('-icanon') : undefined;
  } catch {
    return undefined;
  }
}

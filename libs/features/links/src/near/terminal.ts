// Which terminal on this computer is logged in to a linked machine.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import type { TerminalPlace } from '@open-pets/protocol';
import { isStillRunning } from '@open-pets/protocol/processes';
import type { StoredLink } from '../store.ts';

const PS_TIMEOUT_MS = 3_000;

/** The terminal that the user has bound, for as long as it is open. */
export function boundTerminal({ bound }: StoredLink): TerminalPlace | undefined {
  if (!bound || !isStillRunning(bound.pid, bound.startedAt)) return undefined;
  return { pid: bound.pid, terminal: bound.terminal };
}

const hasFlag = (args: readonly string[], letters: RegExp): boolean =>
  args.some((word) => /^-[a-z]+$/i.test(word) && letters.test(word));

/**
 * Whether `words` run the link's program for the link's machine, and for a person: with a shell or
 * a terminal there, unlike a tunnel or a `git push`.
 */
export function isLogin(command: StoredLink['command'], words: readonly string[]): boolean {
  const [program = '', ...args] = words;
  const destination = command.slice(1).findLast((word) => !word.startsWith('-'));
  if (basename(program) !== basename(command[0]) || !destination) return false;
  if (!args.includes(destination) || hasFlag(args, /[NW]/)) return false;
  return args.at(-1) === destination || hasFlag(args, /t/);
}

/** With several logins, nothing tells which of them shows a session. Windows has no `ps`. */
export function onlyLogin(command: StoredLink['command']): TerminalPlace | undefined {
  const { stdout } = spawnSync('ps', ['-Aww', '-o', 'pid=', '-o', 'tty=', '-o', 'args='], {
    encoding: 'utf8',
    timeout: PS_TIMEOUT_MS,
    maxBuffer: Infinity,
  });
  const logins = (stdout ?? '')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, tty = '?', ...words]) => !tty.startsWith('?') && isLogin(command, words));
  return logins.length === 1 ? { pid: Number(logins[0]?.[0]) } : undefined;
}

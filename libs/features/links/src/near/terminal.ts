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

/** The options of ssh, docker and kubectl that make one name mean another machine. */
const ADDRESS_OPTIONS = new Map([
  ['-p', 'port'],
  ['-J', 'gateway'],
  ['-H', 'host'],
  ['--host', 'host'],
  ['-n', 'namespace'],
  ['--namespace', 'namespace'],
  ['--context', 'context'],
]);

/** Parts the address options, in a form that can be compared, from a command's other words. */
function splitAddress(args: readonly string[]): { address: string; rest: string[] } {
  const [address, rest]: [string[], string[]] = [[], []];
  const words = [...args];
  for (let word = words.shift(); word !== undefined && word !== '--'; word = words.shift()) {
    // A value may be joined to its option, as in `-p2222` and `--context=prod`.
    const [, option = word, value] = /^(-p(?=\d)|--\w+(?==))=?(.+)$/.exec(word) ?? [];
    const meaning = ADDRESS_OPTIONS.get(option);
    if (meaning) address.push(`${meaning}=${value ?? words.shift()}`);
    else rest.push(word);
  }
  return { address: address.sort().join(' '), rest: [...rest, ...words] };
}

/**
 * Whether `words` run the link's program for the link's machine, and for a person: with a shell or
 * a terminal there, unlike a tunnel, a `git push` or `docker logs`.
 */
export function isLogin(command: StoredLink['command'], words: readonly string[]): boolean {
  const [program = '', ...args] = words;
  if (basename(program) !== basename(command[0])) return false;
  const link = splitAddress(command.slice(1));
  const { address, rest } = splitAddress(args);
  const destination = link.rest.findLast((word) => !word.startsWith('-'));
  if (!destination || !rest.includes(destination) || address !== link.address) return false;
  if (link.rest.includes('exec') && !rest.includes('exec')) return false;
  return !hasFlag(rest, /[NW]/) && (rest.at(-1) === destination || hasFlag(rest, /t/));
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

// Which terminal on this computer is logged in to a linked machine.
import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import type { TerminalPlace } from '@open-pets/protocol';
import { isStillRunning } from '@open-pets/protocol/processes';
import * as Effect from 'effect/Effect';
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
 * The options that make one name mean another machine, with what each of them sets. Podman and the
 * like take Docker's, and `oc` takes those of kubectl.
 */
const SSH_OPTIONS = { '-p': 'port', '-J': 'gateway' };
const EXEC_OPTIONS = {
  '-H': 'host',
  '--host': 'host',
  '-n': 'namespace',
  '--namespace': 'namespace',
  '--context': 'context',
  '--cluster': 'cluster',
  '--kubeconfig': 'kubeconfig',
  '-c': 'container',
  '--container': 'container',
};

/** Parts the address options, in a form that can be compared, from a command's other words. */
function splitAddress(
  args: readonly string[],
  options: object,
  last?: string,
): { address: string; rest: string[] } {
  const meanings = new Map<string, string>(Object.entries(options));
  const [address, rest]: [string[], string[]] = [[], []];
  const words = [...args];
  for (let word = words.shift(); word !== undefined && word !== '--'; word = words.shift()) {
    // A value may be joined to its option, as in `-p2222` and `--context=prod`.
    const [, option = word, value] = /^(-\w|--\w+(?==))=?(.+)$/.exec(word) ?? [];
    const meaning = meanings.get(option);
    if (meaning) address.push(`${meaning}=${value ?? words.shift()}`);
    else rest.push(word);
    // What follows Docker's container is a command, in which `sh -c` names no container.
    if (word === last) break;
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
  const isExec = command.includes('exec');
  const options = isExec ? EXEC_OPTIONS : SSH_OPTIONS;
  const link = splitAddress(command.slice(1), options);
  const destination = link.rest.findLast((word) => !word.startsWith('-'));
  const last = isExec && !command.includes('--') ? destination : undefined;
  const { address, rest } = splitAddress(args, options, last);
  if (!destination || !rest.includes(destination) || address !== link.address) return false;
  if (isExec && !rest.includes('exec')) return false;
  return !hasFlag(rest, /[NW]/) && (rest.at(-1) === destination || hasFlag(rest, /t/));
}

/** A process that has a terminal. */
export interface TerminalCommand {
  pid: number;
  words: string[];
}

/** Windows has no `ps`, and so gives none. */
export const terminalCommands = Effect.callback<TerminalCommand[]>((resume, signal) => {
  const columns = ['-o', 'pid=', '-o', 'tty=', '-o', 'args='];
  const options = { signal, timeout: PS_TIMEOUT_MS, maxBuffer: Infinity, windowsHide: true };
  execFile('ps', ['-Aww', ...columns], options, (_error, output) => {
    const commands = output
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([, tty = '?']) => !tty.startsWith('?'))
      .map(([pid, , ...words]) => ({ pid: Number(pid), words }));
    resume(Effect.succeed(commands));
  });
});

/** With several logins, nothing tells which of them shows a session. */
export function onlyLogin(
  { command }: StoredLink,
  running: readonly TerminalCommand[],
): TerminalPlace | undefined {
  const [login, another] = running.filter(({ words }) => isLogin(command, words));
  return login && !another ? { pid: login.pid } : undefined;
}

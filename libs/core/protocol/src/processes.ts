// What can be learnt of other processes. Linux tells it in files; elsewhere it costs a program's start.
import { readFileSync, readdirSync, readlinkSync } from 'node:fs';

const ASK_TIMEOUT_MS = 3_000;

export interface ProcessInfo {
  parent: number;
  commandLine: string;
}

/** Any process can end while it is being looked at, and is then simply not there. */
export function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A file below `/proc`, with spaces in place of its NUL characters. */
export const procText = (path: string): string | undefined =>
  unlessGone(() => readFileSync(`/proc/${path}`, 'utf8').replaceAll('\0', ' '));

export const procLink = (path: string): string | undefined =>
  unlessGone(() => readlinkSync(`/proc/${path}`));

function ask(program: string, ...args: string[]): string {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const options = { encoding: 'utf8', timeout: ASK_TIMEOUT_MS, windowsHide: true } as const;
  return spawnSync(program, args, { ...options, maxBuffer: Infinity }).stdout ?? '';
}

/** A sandbox with a pid namespace of its own may still show the `/proc` of the system outside. */
const hasOwnProc = (): boolean => procLink('self') === String(process.pid);

/** Names this process's pid namespace, on a system that has them. */
export function pidSpace(): string | undefined {
  return process.platform === 'linux' ? procLink('self/ns/pid')?.replace(/\D/g, '') : undefined;
}

/** Whether some process has this pid. It may be a later one than the one that you mean. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export interface ProcessStat {
  parent: number;
  /** Clock ticks since boot. It tells the process from a later one with the same pid. */
  startedAt: string;
  /** It has exited, and its parent has not collected it yet. */
  isZombie: boolean;
  isStopped: boolean;
  /** The device number of its controlling terminal, or 0. */
  tty: number;
}

/** Linux only. */
export function processStat(pid: number): ProcessStat | undefined {
  const text = process.platform === 'linux' && hasOwnProc() && procText(`${pid}/stat`);
  if (!text) return undefined;
  // These come after the program's name, which may itself hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const { 0: state = '', 1: parent, 4: tty, 19: startedAt = '' } = fields;
  return {
    parent: Number(parent),
    startedAt,
    isZombie: state === 'Z',
    isStopped: state.toUpperCase() === 'T',
    tty: Number(tty),
  };
}

/** Without a start time, now or then, the pid decides alone. */
export function isStillRunning(pid: number, startedAt: string | undefined): boolean {
  if (!isAlive(pid)) return false;
  const stat = processStat(pid);
  return !stat || (!stat.isZombie && (!startedAt || stat.startedAt === startedAt));
}

export function describeProcess(pid: number): ProcessInfo | undefined {
  if (process.platform === 'linux') {
    const parent = processStat(pid)?.parent;
    if (parent === undefined) return undefined;
    return { parent, commandLine: procText(`${pid}/cmdline`) ?? '' };
  }
  const query = `Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}' | % { '{0} {1}' -f $_.ParentProcessId, $_.CommandLine }`;
  const output =
    process.platform === 'win32'
      ? ask('powershell', '-NoProfile', '-Command', query)
      : ask('ps', '-o', 'ppid=', '-o', 'args=', '-p', String(pid));
  const [, parent, commandLine = ''] = /(\d+) (.*)/.exec(output) ?? [];
  return parent === undefined ? undefined : { parent: Number(parent), commandLine };
}

export interface ListedProcess {
  pid: number;
  commandLine: string;
}

/** Rows of `ps` that start with one number. Windows has no such program, and so no rows. */
function psRows(...args: string[]): [number, string][] {
  const rows = ask('ps', ...args).matchAll(/^ *(\d+) (.*)$/gm);
  return [...rows].map(([, number, rest = '']) => [Number(number), rest]);
}

export function listProcesses(): ListedProcess[] {
  if (process.platform !== 'linux') {
    return psRows('-axww', '-o', 'pid=,args=').map(([pid, commandLine]) => ({ pid, commandLine }));
  }
  const pids = hasOwnProc() ? readdirSync('/proc').map(Number).filter(Boolean) : [];
  return pids.map((pid) => ({ pid, commandLine: procText(`${pid}/cmdline`) ?? '' }));
}

/** Linux only. */
export function workingFolderOf(pid: number): string | undefined {
  return procLink(`${pid}/cwd`);
}

/** Linux only: the environment that a process was started with. */
export function variablesOf(pid: number): Record<string, string | undefined> {
  const text = unlessGone(() => readFileSync(`/proc/${pid}/environ`, 'utf8')) ?? '';
  const pairs = [...text.matchAll(/([^=\0]+)=([^\0]*)/g)];
  return Object.fromEntries(pairs.map(([, name = '', value]) => [name, value]));
}

/** The command line and the environment of each child, as one text for each. */
export function describeChildren(pid: number): string[] {
  if (process.platform !== 'linux') {
    const rows = psRows('-axwwE', '-o', 'ppid=,args=');
    return rows.filter(([parent]) => parent === pid).map(([, text]) => `${text} `);
  }
  const threads = (hasOwnProc() && unlessGone(() => readdirSync(`/proc/${pid}/task`))) || [];
  return threads
    .flatMap((thread) => procText(`${pid}/task/${thread}/children`)?.match(/\d+/g) ?? [])
    .filter((child) => Number(child) !== process.pid)
    .map((child) => `${procText(`${child}/cmdline`)} ${procText(`${child}/environ`)}`);
}

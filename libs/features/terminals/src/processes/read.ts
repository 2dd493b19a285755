// Linux tells of processes in files. The other systems list them all, at the cost of a program's start.
import { basename } from 'node:path';
import { type Variables, powershell, rowsOf, run } from '../run.ts';
import { procfs } from './procfs.ts';
import type { Process, ProcessTable } from './table.ts';

/** Explorer starts most programs and owns windows, but it is nobody's terminal. */
const LIST_ON_WINDOWS = `Get-CimInstance Win32_Process | Where-Object Name -ne 'explorer.exe' |
ForEach-Object { "$($_.ProcessId) $($_.ParentProcessId) $($_.CreationDate.Ticks)" }`;

const PS_COLUMNS = ['pid=', 'ppid=', 'tty=', 'lstart=', 'comm='].flatMap((name) => ['-o', name]);
const WORDS_IN_A_DATE = 5;

function tableOf(processes: Process[], variablesOf: ProcessTable['variablesOf']): ProcessTable {
  const byPid = new Map(processes.map((each) => [each.pid, each]));
  return { get: (pid) => byPid.get(pid), all: () => processes, variablesOf };
}

/** `ps` puts them after the command line, with nothing but a space between two of them. */
async function variablesOnMac(pid: number): Promise<Variables> {
  const line = await run('ps', ['-wwE', '-o', 'args=', '-p', String(pid)]).catch(() => '');
  const pairs = [...line.matchAll(/ ([A-Z_]+)=(.*?)(?= \w+=|$)/gm)];
  return Object.fromEntries(pairs.map(([, name = '', value]) => [name, value]));
}

export async function processesByPs(): Promise<ProcessTable> {
  const rows = rowsOf(await run('ps', ['-Aww', ...PS_COLUMNS], { ...process.env, LC_ALL: 'C' }));
  const processes = rows.map(([pid, parent, tty = '?', ...rest]) => ({
    pid: Number(pid),
    parent: Number(parent),
    tty: tty.startsWith('?') ? undefined : `/dev/${tty}`,
    startedAt: rest.slice(0, WORDS_IN_A_DATE).join(' '),
    name: basename(rest.slice(WORDS_IN_A_DATE).join(' ')),
  }));
  return tableOf(processes, variablesOnMac);
}

async function processesOnWindows(): Promise<ProcessTable> {
  const rows = rowsOf(await powershell(LIST_ON_WINDOWS));
  const processes = rows.map(([pid, parent, startedAt = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    startedAt,
    name: '',
  }));
  return tableOf(processes, async () => ({}));
}

export async function readProcesses(platform: NodeJS.Platform): Promise<ProcessTable> {
  if (platform === 'linux') return procfs;
  return platform === 'win32' ? processesOnWindows() : processesByPs();
}

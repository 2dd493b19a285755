import { readFileSync } from 'node:fs';

const MAX_WRAPPERS = 6;

/** A shell that runs one command, or a package runner, as `npx` puts between an agent and us. */
const WRAPPERS = [
  /^(\S*\/)?(ba|da|z|a)?sh -l?c /,
  /^[^/]*\bcmd(\.exe)?"? (\/\w )*\/c /i,
  /^npm exec\b/,
  /^("[^"]+"|\S+) +("[^"]*|\S*)[\\/](npx(-cli\.js)?|pnpm(\.[cm]?js)?"? dlx)"? /,
];

export interface ProcessInfo {
  parent: number;
  commandLine: string;
}

function readFromProc(pid: number): ProcessInfo {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const commandLine = readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  return { parent: Number(/^PPid:\s*(\d+)/m.exec(status)?.[1]), commandLine };
}

function askSystem(pid: number): ProcessInfo {
  const query = `Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}' | % { '{0} {1}' -f $_.ParentProcessId, $_.CommandLine }`;
  const [program, ...args] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', '-Command', query]
      : ['ps', '-o', 'ppid=', '-o', 'args=', '-p', String(pid)];
  const output = process.getBuiltinModule('node:child_process').execFileSync(program, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 3_000,
    windowsHide: true,
  });
  const [, parent, commandLine = ''] = /(\d+) (.*)/.exec(output) ?? [];
  return { parent: Number(parent), commandLine };
}

function inspectProcess(pid: number): ProcessInfo | undefined {
  try {
    if (process.platform === 'linux') return readFromProc(pid);
    // Asking costs the start of a program, which is worth it only under a package runner.
    return process.env.npm_command ? askSystem(pid) : undefined;
  } catch {
    return undefined;
  }
}

/** The processes above this one: any wrappers, then the agent. Empty when none can be seen. */
export function ancestors(pid = process.ppid, inspect = inspectProcess): number[] {
  const chain: number[] = [];
  while (pid > 0 && chain.push(pid) <= MAX_WRAPPERS) {
    const info = inspect(pid);
    if (!info || !WRAPPERS.some((wrapper) => wrapper.test(info.commandLine))) break;
    pid = info.parent;
  }
  return chain;
}

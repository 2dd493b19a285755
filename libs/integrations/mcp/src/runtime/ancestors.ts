import { type ProcessInfo, describeProcess } from '@open-pets/protocol/processes';

const MAX_WRAPPERS = 6;

/** A shell that runs one command, or a package runner, as `npx` puts between an agent and us. */
const WRAPPERS = [
  /^(\S*\/)?(ba|da|z|a)?sh -l?c /,
  /^[^/]*\bcmd(\.exe)?"? (\/\w )*\/c /i,
  /^npm exec\b/,
  /^("[^"]+"|\S+) +("[^"]*|\S*)[\\/](npx(-cli\.js)?|pnpm(\.[cm]?js)?"? dlx)"? /,
];

function inspectProcess(pid: number): ProcessInfo | undefined {
  // Outside Linux, asking costs the start of a program, which is worth it only under a package runner.
  return process.platform === 'linux' || process.env.npm_command ? describeProcess(pid) : undefined;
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

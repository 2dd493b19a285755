// Plain `codex` hands its sessions to a daemon, which runs the hooks of every terminal and outlives them.
import { resolve } from 'node:path';
import { type HookContext, flagValue } from '@open-pets/client/hook';
import {
  describeProcess,
  listProcesses,
  processStat,
  workingFolderOf,
} from '@open-pets/protocol/processes';
import { createdAt } from './thread.ts';

const DAEMON = / app-server --listen /;
/** Codex's own program, and not the Node script that launches it or one of its other commands. */
const TERMINAL_INTERFACE = /^(?!(\S*\/)?node )(\S*\/|\/.*\/)?codex(?: (?!app-server|exec|mcp)|$)/;
const EXEC = / (exec|e)( |$)/;
const FOLDER_OPTION = / (?:--cd[ =]|-C )(.+)/;

/** Asking Windows about a process takes longer than a hook may. */
const CAN_ASK = process.platform !== 'win32';

const CLOCK_TICK_MS = 10;
/** A terminal that started this shortly before a session was created is taken to have created it. */
const LAUNCH_MS = 15_000;

/** The process that ran a hook. Command lines from before it was named have a shell in between. */
export function hookParent({ args }: HookContext): number | undefined {
  const named = flagValue(args, '--agent-pid');
  if (named !== undefined) return Number(named);
  return CAN_ASK ? describeProcess(process.ppid)?.parent : undefined;
}

/** Empty where it cannot be known. */
function commandLineOf(pid: number | undefined): string {
  return CAN_ASK && pid ? (describeProcess(pid)?.commandLine ?? '') : '';
}

/** The process whose end is the session's end, unless the daemon runs it. */
export function ownProcess(context: HookContext): number | undefined {
  const pid = hookParent(context);
  if (!CAN_ASK) return pid;
  const commandLine = commandLineOf(pid);
  return commandLine && !DAEMON.test(commandLine) ? pid : undefined;
}

/** A session file names the program that created it, which may not be the one that has resumed it. */
export function runsInTerminal(context: HookContext): boolean {
  const commandLine = commandLineOf(hookParent(context));
  return (
    DAEMON.test(commandLine) || (TERMINAL_INTERFACE.test(commandLine) && !EXEC.test(commandLine))
  );
}

function worksIn(folder: string, pid: number, commandLine: string): boolean {
  const own = workingFolderOf(pid);
  const asked = FOLDER_OPTION.exec(commandLine)?.[1]?.split(' ');
  if (own === undefined || !asked) return own === folder;
  // Nothing in a command line marks where a path with spaces ends.
  return asked.some((_, last) => resolve(own, asked.slice(0, last + 1).join(' ')) === folder);
}

function launchedFor(session: string, pid: number): boolean {
  const bootedAt = Date.now() - process.getBuiltinModule('node:os').uptime() * 1000;
  const startedAt = bootedAt + Number(processStat(pid)?.startedAt) * CLOCK_TICK_MS;
  const lead = createdAt(session) - startedAt;
  return lead > 0 && lead < LAUNCH_MS;
}

/** The terminals that may be showing a session of the daemon's. Nothing tells for sure which one is. */
export function terminalsOf(
  session: string,
  folder: string,
): { pids: number[]; isCertain: boolean } {
  const pids = listProcesses()
    .filter(({ commandLine }) => TERMINAL_INTERFACE.test(commandLine))
    .filter(({ pid, commandLine }) => worksIn(folder, pid, commandLine))
    .map(({ pid }) => pid);
  const likely = pids.filter((pid) => launchedFor(session, pid));
  return { pids: likely.length > 0 ? likely : pids, isCertain: pids.length === 1 };
}

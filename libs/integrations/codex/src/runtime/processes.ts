// Plain `codex` hands its sessions to a daemon, which runs the hooks of every terminal and outlives them.
import { cleanLabel } from '@open-pets/agent-events';
import { terminalIds } from '@open-pets/client';
import { type HookContext, flagValue } from '@open-pets/client/hook';
import type { SessionOrigin } from '@open-pets/protocol';
import { describeProcess } from '@open-pets/protocol/processes';

const DAEMON = / app-server --listen /;
/** Codex's own program, and not the Node script that launches it or one of its other commands. */
const TERMINAL_INTERFACE = /^(?!(\S*\/)?node )(\S*\/|\/.*\/)?codex(?: (?!app-server|exec|mcp)|$)/;
/** Only options may come first, since a prompt can hold the same word. */
const EXEC = /codex(?: -\S+(?: [^-\s]\S*)?)* (?:exec|e)(?: |$)/;

/** Asking Windows about a process takes longer than a hook may. */
const CAN_ASK = process.platform !== 'win32';

type OwnProcess = Pick<SessionOrigin, 'pid' | 'terminal' | 'name' | 'headless'>;

export const isTerminalInterface = (commandLine: string): boolean =>
  TERMINAL_INTERFACE.test(commandLine) && !EXEC.test(commandLine);

/** The process that ran a hook. Our first hook lines had no `--agent-pid`: there it is the shell's parent. */
export function hookParent({ args }: HookContext): number | undefined {
  const named = flagValue(args, '--agent-pid');
  if (named !== undefined) return Number(named);
  return CAN_ASK ? describeProcess(process.ppid)?.parent : undefined;
}

/** Empty where it cannot be known. */
function commandLineOf(pid: number | undefined): string {
  return CAN_ASK && pid ? (describeProcess(pid)?.commandLine ?? '') : '';
}

/** A session's pid, terminal and label, from the environment of its own process. */
export function factsOfProcess(pid: number | undefined, env: HookContext['env']): OwnProcess {
  const name = env.OPENPETS_LABEL && cleanLabel(env.OPENPETS_LABEL);
  return { pid, terminal: terminalIds(env), name };
}

/** The process whose end is the session's end. Nothing when the daemon runs it. */
export function ownProcess(context: HookContext): OwnProcess {
  const pid = hookParent(context);
  if (!CAN_ASK) return { pid };
  const commandLine = commandLineOf(pid);
  if (!commandLine || DAEMON.test(commandLine)) return {};
  return { ...factsOfProcess(pid, context.env), headless: EXEC.test(commandLine) };
}

/** A session file names the program that created it, which may not be the one that has resumed it. */
export function runsInTerminal(context: HookContext): boolean {
  const commandLine = commandLineOf(hookParent(context));
  return DAEMON.test(commandLine) || isTerminalInterface(commandLine);
}

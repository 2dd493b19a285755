// Which terminal shows a session of the daemon's. Codex records that nowhere, so the others are ruled out.
import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Owners } from '@open-pets/client/follower';
import {
  type ListedProcess,
  listProcesses,
  processStat,
  unlessGone,
  variablesOf,
  workingFolderOf,
} from '@open-pets/protocol/processes';
import { isTerminalInterface, factsOfProcess } from './processes.ts';
import type { Facts } from './reader.ts';
import { createdAt } from './thread.ts';

const FOLDER_OPTION = / (?:--cd[ =]|-C )(.+)/;
const NO_DAEMON = / --no-daemon /;
/** Such a terminal creates no session as it starts. */
const RESUMES = / resume /;

const CLOCK_TICK_MS = 10;
/** A terminal creates its first session within this time of its start. */
const LAUNCH_MS = 15_000;
/** A follower starts within this time of the prompt that was typed for it. */
const PROMPT_MS = 30_000;

type Terminal = ListedProcess & { startedAt: number };

function worksIn(folder: string, { pid, commandLine }: Terminal): boolean {
  const own = workingFolderOf(pid);
  const asked = FOLDER_OPTION.exec(commandLine)?.[1]?.split(' ');
  if (own === undefined || !asked) return own === folder;
  // Nothing in a command line marks where a path with spaces ends.
  return asked.some((_, last) => resolve(own, asked.slice(0, last + 1).join(' ')) === folder);
}

function wasJustTypedIn({ pid }: Terminal): boolean {
  const typedAt = unlessGone(() => statSync(`/proc/${pid}/fd/0`).atimeMs) ?? 0;
  return Date.now() - typedAt < PROMPT_MS;
}

/** This user's terminals that use the daemon, in the order of their starts. None outside Linux. */
function listTerminals(): Terminal[] {
  const bootedAt = Date.now() - process.getBuiltinModule('node:os').uptime() * 1000;
  const startOf = (pid: number): number =>
    bootedAt + Number(processStat(pid)?.startedAt) * CLOCK_TICK_MS;
  return listProcesses()
    .filter(({ commandLine }) => isTerminalInterface(commandLine) && !NO_DAEMON.test(commandLine))
    .filter(({ pid }) => workingFolderOf(pid))
    .map((terminal) => ({ ...terminal, startedAt: startOf(terminal.pid) }))
    .sort((a, b) => a.startedAt - b.startedAt);
}

/**
 * The terminal whose start created the session. That is known only when starts and new sessions
 * took turns: of two terminals that start together, either may be first to create its own.
 */
function creatorAmong(launched: Terminal[], { session, locks }: Facts): Terminal | undefined {
  const creationTimes = (unlessGone(() => readdirSync(locks)) ?? []).map(createdAt);
  const tookTurns = launched.every(({ startedAt }, index) => {
    const until = launched[index + 1]?.startedAt ?? createdAt(session);
    return creationTimes.filter((at) => at > startedAt && at <= until).length === 1;
  });
  return tookTurns ? launched.at(-1) : undefined;
}

export function terminalsOf(facts: Facts): Owners {
  const { session, folder, isNew, isFromApp } = facts;
  const headStartOf = ({ startedAt }: Terminal): number => createdAt(session) - startedAt;
  const resumes = ({ commandLine }: Terminal): boolean => RESUMES.test(commandLine);
  const terminals = isFromApp ? [] : listTerminals();
  // Any terminal can resume a session of another folder.
  const mayShow = (each: Terminal): boolean =>
    isNew
      ? worksIn(folder, each) && headStartOf(each) > 0
      : worksIn(folder, each) || resumes(each) || wasJustTypedIn(each);
  const possible = terminals.filter(mayShow);
  const launched = terminals.filter(
    (each) => headStartOf(each) > 0 && headStartOf(each) < LAUNCH_MS && !resumes(each),
  );
  const creator = isNew ? creatorAmong(launched, facts) : undefined;
  const pids = (creator && possible.includes(creator) ? [creator] : possible).map(({ pid }) => pid);
  const [pid, another] = pids;
  return { pids, certain: pid && !another ? factsOfProcess(pid, variablesOf(pid)) : undefined };
}

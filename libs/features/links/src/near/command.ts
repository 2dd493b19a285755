// Runs a link's command, which ends in a shell on the far machine.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { codeOf } from '@open-pets/host';
import { findProgram } from '@open-pets/integration-sdk';
import { RELAY_LAUNCHER } from '@open-pets/protocol';
import { DATA_FOLDER, type Machine, dataPath } from '@open-pets/protocol/paths';
import spawn from 'cross-spawn';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { StoredLink } from '../store.ts';
import { THIS_PROCESS } from '../stream/messages.ts';
import { LinkDown, NOT_SET_UP, SAME_HOME } from './reasons.ts';

const KILL_AFTER_MS = 2_000;

/**
 * `ssh` joins its words into a shell line, and `docker exec` does not. One plain word means the same
 * to both, so the line that needs quoting goes to that shell's input.
 */
const FAR_SHELL = '/bin/sh';
const LAUNCHER = `"$HOME/${DATA_FOLDER}/${RELAY_LAUNCHER}"`;
/** A far shell that finds our id in this file shares our home, where a relay would take the host's files. */
const ORIGIN_FILE = 'link-origin';
const CHECK_HOME = `grep -qs ${THIS_PROCESS} "$HOME/${DATA_FOLDER}/${ORIGIN_FILE}" && echo '${SAME_HOME}' >&2 && exit 1`;
const START_RELAY = `${CHECK_HOME}; [ -f ${LAUNCHER} ] && . ${LAUNCHER}; echo '${NOT_SET_UP}' >&2; exit 127\n`;

const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export function cannotRun(program: string, cause: unknown): LinkDown {
  const why = codeOf(cause) === 'ENOENT' ? 'it was not found. Give its full path' : codeOf(cause);
  return new LinkDown({ message: `${JSON.stringify(program)} cannot be run: ${why}.` });
}

/** Ends the command and whatever it has started. */
function stop(child: ChildProcessWithoutNullStreams): void {
  const { pid } = child;
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  if (pid === undefined) return;
  if (!HAS_PROCESS_GROUPS) return void child.kill();

  const signalGroup = (signal: NodeJS.Signals): boolean => {
    try {
      return process.kill(-pid, signal);
    } catch {
      // All of it has ended already.
      return false;
    }
  };
  if (signalGroup('SIGTERM')) setTimeout(signalGroup, KILL_AFTER_MS, 'SIGKILL').unref();
  child.unref();
}

/** The command runs until the scope closes. It has no terminal, so it cannot ask for a password. */
export function runCommand(
  [program, ...args]: StoredLink['command'],
  machine: Machine,
): Effect.Effect<ChildProcessWithoutNullStreams, LinkDown, Scope.Scope> {
  function start(): ChildProcessWithoutNullStreams {
    // A host that was started at login has a short PATH.
    const path = findProgram({ machine, programs: {} }, program) ?? program;
    const child = spawn(path, [...args, FAR_SHELL], {
      cwd: machine.home,
      env: { ...machine.env, SSH_ASKPASS_REQUIRE: 'never' },
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    // A command that has closed its input is found out by its end or its silence.
    child.stdin.on('error', () => undefined).write(START_RELAY);
    return child;
  }

  const markHome = Effect.try(() =>
    writeFileSync(dataPath(machine, ORIGIN_FILE), THIS_PROCESS, { mode: 0o600 }),
  );
  return Effect.acquireRelease(
    Effect.andThen(
      Effect.ignore(markHome),
      Effect.try({ try: start, catch: (cause) => cannotRun(program, cause) }),
    ),
    (child) => Effect.sync(() => stop(child)),
  );
}

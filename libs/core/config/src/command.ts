import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Machine } from '@open-pets/protocol/paths';
import spawn from 'cross-spawn';
import * as Effect from 'effect/Effect';
import { CommandFailed } from './errors.ts';
import type { Command } from './plan.ts';

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_OUTPUT_CHARACTERS = 8 * 1024 * 1024;

/** How long output may go on after the program has exited, when a child of its holds the pipes. */
const DRAIN_MS = 500;

/** How long a program that is asked to stop gets before it is killed. */
const STOP_MS = 1_000;

export interface CommandResult {
  /** `null` when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface CommandInput {
  text: string;
  /** Keeps the input open until this passes on the output so far, as a server needs. */
  until?: (stdout: string) => boolean;
}

/** Runs a program with no shell. Any exit code is a result; a hang is a failure. */
export function runCommand(
  machine: Machine,
  command: Command,
  input: CommandInput = { text: '' },
): Effect.Effect<CommandResult, CommandFailed> {
  const { program, args, cwd, timeoutMs = DEFAULT_TIMEOUT_MS } = command;
  const running = Effect.callback<CommandResult, CommandFailed>((resume) => {
    const env = { ...machine.env, ...command.env };
    const child = spawn(program, args, { cwd, env, stdio: 'pipe', windowsHide: true });
    const output = { stdout: '', stderr: '' };
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    for (const name of ['stdout', 'stderr'] as const) {
      child[name]?.setEncoding('utf8').on('data', (text: string) => {
        if (output[name].length < MAX_OUTPUT_CHARACTERS) output[name] += text;
      });
    }
    // A program may exit without reading its input.
    child.stdin?.on('error', () => undefined).write(input.text);
    if (!input.until) child.stdin?.end();
    child.stdout?.on('data', () => input.until?.(output.stdout) && child.stdin?.end());
    child.on('error', (error: NodeJS.ErrnoException) => {
      const problem = `The program could not be started (${error.code}).`;
      const remedy = 'Check that it is installed and can be run.';
      resume(new CommandFailed({ reason: 'not-started', path: program, problem, remedy }));
    });
    child.on('exit', () => setTimeout(closePipes, DRAIN_MS).unref());
    child.on('close', (code) => resume(Effect.succeed({ code, ...output })));
    return Effect.promise(async () => {
      // An agent's command is often a launcher, which can pass this signal on, but not the next.
      if (child.kill('SIGTERM')) {
        await Promise.race([once(child, 'exit'), delay(STOP_MS, undefined, { ref: false })]);
      }
      child.kill('SIGKILL');
      closePipes();
    });
  });

  return Effect.timeoutOrElse(Effect.interruptible(running), {
    duration: timeoutMs,
    orElse: () =>
      new CommandFailed({
        reason: 'timeout',
        path: program,
        problem: `The program did not finish within ${timeoutMs / 1000} s, so its effect is unknown.`,
        remedy: 'Check that it works when you run it yourself, then run "openpets doctor".',
      }),
  });
}

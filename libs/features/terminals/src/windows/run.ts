import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';

const TIMEOUT_MS = 5_000;

/** Runs a program, with no shell, for its output. A failure names the program and nothing else. */
export async function run(program: string, args: readonly string[]): Promise<string> {
  const options = { timeout: TIMEOUT_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
  const { stdout } = await promisify(execFile)(program, args, options).catch(
    (cause: NodeJS.ErrnoException) => {
      const fault = cause.code === 'ENOENT' ? 'is not installed' : 'did not answer as expected';
      throw new Error(`${basename(program)} ${fault}`, { cause });
    },
  );
  return stdout;
}

/** The words of each line. */
export function rowsOf(output: string): string[][] {
  return output
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([first]) => first);
}

/** Reads lines of a process's id and its parent's. */
export function parentTable(output: string): (pid: number) => number | undefined {
  const parents = new Map(rowsOf(output).map(([pid, parent]) => [Number(pid), Number(parent)]));
  return (pid) => parents.get(pid);
}

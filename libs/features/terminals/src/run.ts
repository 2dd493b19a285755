import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { Obstacle } from './obstacles.ts';

export const RUN_TIMEOUT_MS = 5_000;

export type Variables = Readonly<Record<string, string | undefined>>;

/** Runs a program, with no shell, for its output. A failure names the program and nothing else. */
export async function run(
  program: string,
  args: readonly string[],
  env?: Variables,
): Promise<string> {
  const options = { timeout: RUN_TIMEOUT_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
  const { stdout } = await promisify(execFile)(program, args, { ...options, env }).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new Obstacle(code === 'ENOENT' ? 'notInstalled' : 'badAnswer', basename(program));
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

/** Runs a script in macOS's JavaScript for Automation. Its `run` function gets `args`. */
export const osascript = (source: string, ...args: string[]): Promise<string> =>
  run('osascript', ['-l', 'JavaScript', '-e', source, ...args]);

export function powershell(source: string, ...numbers: number[]): Promise<string> {
  const encoded = Buffer.from(`& {${source}} ${numbers.join(' ')}`, 'utf16le').toString('base64');
  return run('powershell', ['-NoProfile', '-NonInteractive', '-EncodedCommand', encoded]);
}

/** The arguments of `dbus-send` that call a method on the session bus. */
export const busCall = (service: string, path: string, ...call: string[]): string[] => [
  '--session',
  '--print-reply',
  `--dest=${service}`,
  path,
  ...call,
];

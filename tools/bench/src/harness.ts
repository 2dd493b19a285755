import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, type Sandbox } from '@open-pets/testing';
import { cpuMsByThread, sum } from './processes.ts';

/** V8 compacts a heap once or twice in the half minute after a burst of work, and then no more. */
export const HEAP_SETTLES_MS = 30_000;

export interface Figure {
  name: string;
  value: number;
  /** `×` is a ratio to `node -e 0` in the same run, unless the name says otherwise. */
  unit: '×' | 'ms' | '%' | 'MB' | '';
  /** The most that the value may be. */
  budget?: number;
  note?: string;
}

export interface Bench {
  /** A throw-away home, disposed of when the suite ends. */
  sandbox(): Sandbox;
  report(figure: Figure): void;
}

/** The default export of each file in `suites/`. */
export type Suite = (bench: Bench) => Promise<void>;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function timed(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export interface Launch {
  /** The program and its arguments. */
  argv: readonly [string, ...string[]];
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  /** Any other exit code stops the benchmark: a command that fails fast is not a fast command. */
  exitCode?: number;
}

export const openpets = (...args: string[]): Launch => ({ argv: [process.execPath, CLI, ...args] });

export const BARE_NODE: Launch = { argv: [process.execPath, '-e', '0'] };

/** Milliseconds from launch to exit. */
export function wallMs(sandbox: Sandbox, { argv, input, env, exitCode = 0 }: Launch): number {
  const [program, ...args] = argv;
  const options = {
    cwd: sandbox.project,
    env: { ...sandbox.env, ...env },
    input,
    maxBuffer: 2 ** 28,
  };
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, options);
  const elapsed = performance.now() - start;
  if (status !== exitCode) throw new Error(`${argv.join(' ')} exited with ${status}: ${stderr}`);
  return elapsed;
}

type Ratio = Pick<Figure, 'value' | 'unit' | 'note'>;

export function asRatio(measured: readonly number[], bare: readonly number[]): Ratio {
  const note = `${median(measured).toFixed(1)} ms against ${median(bare).toFixed(1)}`;
  return { value: median(measured) / median(bare), unit: '×', note };
}

/**
 * Median wall time as a ratio to bare Node's, the two taking turns so that both meet the same load.
 * The subject is a launch, or a function that does one round and returns its milliseconds.
 */
export async function nodeStartups(
  sandbox: Sandbox,
  subject: Launch | (() => Promise<number>),
  rounds = 41,
): Promise<Ratio> {
  const bare: number[] = [];
  const measured: number[] = [];
  for (let round = 0; round < rounds; round++) {
    bare.push(wallMs(sandbox, BARE_NODE));
    measured.push(typeof subject === 'function' ? await subject() : wallMs(sandbox, subject));
  }
  return asRatio(measured, bare);
}

/** Resident memory of a running process. Like the two below, it reads Linux's /proc. */
export function residentMb(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** CPU time of all of a process's threads so far. */
export const cpuMs = (pid: number): number => sum([...cpuMsByThread(pid).values()]);

/** Resident memory of a Node process that does nothing. */
export async function bareNodeMb(sandbox: Sandbox): Promise<number> {
  const child = sandbox.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)']);
  await sleep(500);
  const mb = residentMb(child.process.pid as number);
  child.process.kill();
  return mb;
}

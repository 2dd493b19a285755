// What Linux's /proc tells of a program that runs as several processes.
import { readFileSync, readdirSync } from 'node:fs';

export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);

export function withDescendants(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** Counts a page that several processes share once, so that processes can be added up. */
export function proportionalMb(pid: number): number {
  return Number(/Pss:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024;
}

/** The CPU time that each of a process's threads has used so far, to the nanosecond. */
export function cpuMsByThread(pid: number): Map<string, number> {
  const threads = `/proc/${pid}/task`;
  const msOf = (id: string): number =>
    parseInt(readFileSync(`${threads}/${id}/schedstat`, 'utf8')) / 1e6;
  return new Map(readdirSync(threads).map((id) => [id, msOf(id)]));
}

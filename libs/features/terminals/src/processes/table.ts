import type { Variables } from '../run.ts';

const MAX_ANCESTORS = 64;

export interface Process {
  pid: number;
  parent: number;
  /** Its program's name, without a folder. */
  name: string;
  /** The device of its controlling terminal, such as `/dev/pts/3`. */
  tty?: string;
  /** Tells it from a later process with the same pid. */
  startedAt: string;
}

/** This computer's processes, as of about now. */
export interface ProcessTable {
  get(pid: number): Process | undefined;
  all(): Process[];
  /** The environment that a process was started with. Empty where the system does not tell. */
  variablesOf(pid: number): Promise<Variables>;
}

/** A process, then its parent, and so on. */
export function lineage(pid: number | undefined, table: Pick<ProcessTable, 'get'>): Process[] {
  const line: Process[] = [];
  let next = pid === undefined ? undefined : table.get(pid);
  for (; next && next.pid > 1 && line.length < MAX_ANCESTORS; next = table.get(next.parent)) {
    line.push(next);
  }
  return line;
}

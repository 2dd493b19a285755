// What Linux tells of a process. Every answer is empty on other systems, or once the process is gone.
import { readdirSync } from 'node:fs';
import {
  procLink,
  procText,
  processStat,
  unlessGone,
  variablesOf,
} from '@open-pets/protocol/processes';
import type { Process, ProcessTable } from './table.ts';

const PSEUDO_TERMINAL_MAJOR = 136;

function deviceOf(number: number): string | undefined {
  const [major, minor] = [(number >> 8) & 0xfff, (number & 0xff) | ((number >> 12) & 0xfff00)];
  if (major === PSEUDO_TERMINAL_MAJOR) return `/dev/pts/${minor}`;
  return major ? `/dev/tty${minor}` : undefined;
}

function get(pid: number): Process | undefined {
  const stat = processStat(pid);
  if (!stat || stat.isZombie) return undefined;
  const name = procText(`${pid}/comm`)?.trim() ?? '';
  return { pid, parent: stat.parent, name, tty: deviceOf(stat.tty), startedAt: stat.startedAt };
}

export const procfs: ProcessTable = {
  get,
  all: () => readdirSync('/proc').flatMap((name) => (Number(name) && get(Number(name))) || []),
  variablesOf: async (pid) => variablesOf(pid),
};

/** The path of each file that a process has open, and `socket:[inode]` for each socket. */
export function openFilesOf(pid: number): Set<string | undefined> {
  const descriptors = unlessGone(() => readdirSync(`/proc/${pid}/fd`)) ?? [];
  return new Set(descriptors.map((fd) => procLink(`${pid}/fd/${fd}`)));
}

/** The paths of the Unix sockets that a process has open. */
export function socketsOf(pid: number): string[] {
  const open = openFilesOf(pid);
  const sockets = procText(`${pid}/net/unix`) ?? '';
  return [...sockets.matchAll(/^(?:\S+ +){6}(\d+) (\/.*)$/gm)]
    .filter(([, inode]) => open.has(`socket:[${inode}]`))
    .map(([, , path]) => path as string);
}

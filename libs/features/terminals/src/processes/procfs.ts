// What Linux tells of a process. Every answer is empty on other systems, or once the process is gone.
import { readFileSync, readdirSync, readlinkSync } from 'node:fs';
import { statFields, unlessGone, variablesOf } from '@open-pets/protocol/processes';
import type { Process, ProcessTable } from './table.ts';

const PSEUDO_TERMINAL_MAJOR = 136;

const textOf = (pid: number, file: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8')) ?? '';

function deviceOf(number: number): string | undefined {
  const [major, minor] = [(number >> 8) & 0xfff, (number & 0xff) | ((number >> 12) & 0xfff00)];
  if (major === PSEUDO_TERMINAL_MAJOR) return `/dev/pts/${minor}`;
  return major ? `/dev/tty${minor}` : undefined;
}

function get(pid: number): Process | undefined {
  const { 0: state, 1: parent, 4: tty, 19: startedAt = '' } = statFields(pid);
  if (!state || state === 'Z') return undefined;
  const name = textOf(pid, 'comm').trim();
  return { pid, parent: Number(parent), name, tty: deviceOf(Number(tty)), startedAt };
}

export const procfs: ProcessTable = {
  get,
  all: () => readdirSync('/proc').flatMap((name) => (Number(name) && get(Number(name))) || []),
  variablesOf: async (pid) => variablesOf(pid),
};

/** The path of each file that a process has open, and `socket:[inode]` for each socket. */
export function openFilesOf(pid: number): Set<string | undefined> {
  const folder = `/proc/${pid}/fd`;
  const descriptors = unlessGone(() => readdirSync(folder)) ?? [];
  return new Set(descriptors.map((fd) => unlessGone(() => readlinkSync(`${folder}/${fd}`))));
}

/** The paths of the Unix sockets that a process has open. */
export function socketsOf(pid: number): string[] {
  const open = openFilesOf(pid);
  return [...textOf(pid, 'net/unix').matchAll(/^(?:\S+ +){6}(\d+) (\/.*)$/gm)]
    .filter(([, inode]) => open.has(`socket:[${inode}]`))
    .map(([, , path]) => path as string);
}

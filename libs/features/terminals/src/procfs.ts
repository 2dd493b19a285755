// What Linux tells of a process. Every answer is empty on other systems, or once the process is gone.
import { readFileSync, readdirSync, readlinkSync } from 'node:fs';
import { terminalIds } from '@open-pets/client';
import type { TerminalIds } from '@open-pets/protocol';

function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const textOf = (pid: number, file: string): string =>
  unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8')) ?? '';

export function parentOf(pid: number): number | undefined {
  return Number(/^PPid:\s*(\d+)/m.exec(textOf(pid, 'status'))?.[1]) || undefined;
}

/** The terminal ids that a process was started with. Nothing else of its environment is kept. */
export function terminalOf(pid: number): TerminalIds | undefined {
  const variables = textOf(pid, 'environ').matchAll(/(?<=^|\0)(TMUX|TMUX_PANE|WINDOWID)=([^\0]*)/g);
  return terminalIds(Object.fromEntries([...variables].map((match) => match.slice(1))));
}

/** The paths of the Unix sockets that a process has open. */
export function socketsOf(pid: number): string[] {
  const folder = `/proc/${pid}/fd`;
  const descriptors = unlessGone(() => readdirSync(folder)) ?? [];
  const open = new Set(descriptors.map((fd) => unlessGone(() => readlinkSync(`${folder}/${fd}`))));
  return [...textOf(pid, 'net/unix').matchAll(/^(?:\S+ +){6}(\d+) (\/.*)$/gm)]
    .filter(([, inode]) => open.has(`socket:[${inode}]`))
    .map(([, , path]) => path as string);
}

import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Machine, isPrivateFolder, runtimeFolder } from '@open-pets/protocol/paths';
import { isAlive } from '@open-pets/protocol/processes';

/** The shortest limit on a socket's path among the systems that we run on. */
const MAX_SOCKET_PATH_BYTES = 103;

function makePrivate(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch {
    return false;
  }
  return isPrivateFolder(folder);
}

function removeDeadSockets(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(/^openpets-(\d+)\.sock$/.exec(name)?.[1]);
    if (pid === process.pid || (pid > 0 && !isAlive(pid)))
      rmSync(join(folder, name), { force: true });
  }
}

/** A free address that only this user can reach, in a form that version 1 clients accept. */
export function prepareEndpoint(machine: Machine): string {
  if (machine.platform === 'win32') {
    return `\\\\.\\pipe\\openpets-${randomBytes(8).toString('hex')}-${process.pid}`;
  }
  const name = `openpets-${process.pid}.sock`;
  const fits = (folder: string): boolean =>
    Buffer.byteLength(join(folder, name)) <= MAX_SOCKET_PATH_BYTES && !folder.includes('..');
  const usual = [runtimeFolder(machine), `/tmp/openpets-${process.getuid?.()}`];
  // Another user can take the usual name in /tmp first, but not a random one.
  const folder =
    usual.find((candidate) => candidate && fits(candidate) && makePrivate(candidate)) ??
    mkdtempSync('/tmp/openpets-');
  removeDeadSockets(folder);
  return join(folder, name);
}

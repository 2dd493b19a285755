import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { DiskError } from '../errors.ts';
import { hashAt, hashOf } from '../read.ts';
import { pathKey } from '../receipts.ts';
import type { Disk } from './disk.ts';

const KEPT_PER_FILE = 5;
const KEPT_IN_ALL = 100;
const BACKUP_NAME = /^\d+T\d+Z-[\da-f]+\.(?<file>.+)$/;

/** Names sort by age, and end in the file's own name. */
export function backupPath(machine: Machine, target: string, id: string, now: number): string {
  const time = new Date(now).toISOString().replace(/[-:.]/g, '');
  return dataPath(machine, 'backups', `${time}-${id}.${pathKey(target)}.${basename(target)}`);
}

export function writeBackup(disk: Disk, path: string, bytes: Buffer): void {
  disk.makeFolders(dirname(path));
  disk.create(path, bytes);
  disk.flushFolder(dirname(path));
  if (hashAt(path) === hashOf(bytes)) return;
  throw new DiskError({
    reason: 'other',
    path,
    problem: 'The backup did not read back as it was written, so nothing was changed.',
    remedy: 'Check the disk and try again.',
  });
}

export function pruneBackups(disk: Disk, machine: Machine): void {
  const folder = dataPath(machine, 'backups');
  const newestFirst = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  const kept: string[] = [];
  for (const name of newestFirst) {
    const file = BACKUP_NAME.exec(name)?.groups?.file;
    if (file === undefined) continue;
    const newer = kept.filter((other) => other === file).length;
    if (newer < KEPT_PER_FILE && kept.length < KEPT_IN_ALL) kept.push(file);
    else disk.remove(join(folder, name));
  }
}

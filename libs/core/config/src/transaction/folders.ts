import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { isInside, realPath } from '../locate.ts';
import { folderReceiptPath } from '../receipts.ts';
import { type Disk, tolerating } from './disk.ts';

/** Nearest first. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** Makes the folders that `target` needs, noting each one first so that it can be taken away. */
export function makeFoldersFor(disk: Disk, machine: Machine, target: string): void {
  const missing = foldersAbove(target).filter((folder) => !existsSync(folder));
  if (missing.length === 0) return;
  if (!isInside(realPath(dataPath(machine)), target)) {
    for (const receipt of missing.map((folder) => folderReceiptPath(machine, folder))) {
      disk.makeFolders(dirname(receipt));
      tolerating(['EEXIST'], () => disk.create(receipt, ''));
    }
  }
  disk.makeFolders(dirname(target));
}

/** Takes away the folders above `target` that we made and that are empty. */
export function sweepFoldersOf(disk: Disk, machine: Machine, target: string): void {
  for (const folder of foldersAbove(target)) {
    const receipt = folderReceiptPath(machine, folder);
    if (!existsSync(receipt)) continue;
    const inUse = ['ENOTEMPTY', 'EEXIST', 'EBUSY', 'ENOTDIR', 'EACCES', 'EPERM'];
    if (!existsSync(folder) || tolerating(inUse, () => disk.removeFolder(folder))) {
      disk.remove(receipt);
    }
  }
}

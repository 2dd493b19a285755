import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { renameWithRetry } from '@open-pets/protocol/renames';
import * as Context from 'effect/Context';
import { errorCode } from '../errors.ts';
import { writeOwnJson } from '../own-files.ts';
import { isRoot } from '../owner.ts';

export interface Access {
  mode: number;
  uid?: number;
  gid?: number;
}

/** Every way in which the engine changes a disk. Each throws the system's own error. */
export interface Disk {
  /** Writes a file that must not exist yet, and flushes it. Private unless `access` says otherwise. */
  create(path: string, content: string | Uint8Array, access?: Access): void;
  /** Gives a file new content under all of its names, and flushes it. This is not atomic. */
  overwrite(path: string, content: Uint8Array): void;
  /** Replaces one of our own JSON files in one step. */
  store(path: string, value: object): void;
  rename(from: string, to: string): void;
  link(from: string, to: string): void;
  /** An absent file is fine. */
  remove(path: string): void;
  makeFolders(path: string): void;
  /** Fails unless it is empty. */
  removeFolder(path: string): void;
  /** Makes the names in a folder survive a power cut. */
  flushFolder(path: string): void;
}

/** Runs `work`, and says whether it got by without one of the expected errors. */
export function tolerating(codes: readonly string[], work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (codes.includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}

export const UNSUPPORTED = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL', 'EISDIR'];

function withOpen(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags, 0o600);
  try {
    use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** What root makes belongs to the owner of its folder, who could not read it otherwise. */
function ownerFor(path: string): { uid: number; gid: number } {
  return isRoot() ? fs.statSync(dirname(path)) : { uid: -1, gid: -1 };
}

function makeFolders(path: string): void {
  if (fs.existsSync(path)) return;
  makeFolders(dirname(path));
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  const { uid, gid } = ownerFor(path);
  tolerating(UNSUPPORTED, () => fs.chownSync(path, uid, gid));
}

export const realDisk: Disk = {
  create: (path, content, access = { mode: 0o600 }) =>
    withOpen(path, 'wx', (descriptor) => {
      try {
        const { mode, uid, gid } = { ...ownerFor(path), ...access };
        fs.writeFileSync(descriptor, content);
        tolerating(UNSUPPORTED, () => fs.fchownSync(descriptor, uid, gid));
        tolerating(UNSUPPORTED, () => fs.fchmodSync(descriptor, mode));
        fs.fsyncSync(descriptor);
      } catch (error) {
        // A full disk lets a file be made, but not written.
        fs.rmSync(path);
        throw error;
      }
    }),
  overwrite: (path, content) =>
    withOpen(path, 'r+', (descriptor) => {
      fs.writeFileSync(descriptor, content);
      fs.ftruncateSync(descriptor, content.length);
      fs.fsyncSync(descriptor);
    }),
  store: writeOwnJson,
  rename: renameWithRetry,
  link: fs.linkSync,
  remove: (path) => fs.existsSync(path) && fs.rmSync(path, { force: true }),
  makeFolders,
  removeFolder: fs.rmdirSync,
  flushFolder: (path) => tolerating(UNSUPPORTED, () => withOpen(path, 'r', fs.fsyncSync)),
};

export const Disk = Context.Reference<Disk>('openpets/config/Disk', {
  defaultValue: () => realDisk,
});

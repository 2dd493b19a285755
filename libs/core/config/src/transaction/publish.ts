// Moving one file from its old content to its new, and back. Until the run commits, the old file
// lives on as the claim: a rollback needs no space, and a last-moment write to it is not lost.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileChanged } from '../errors.ts';
import { hashAt } from '../read.ts';
import { type Access, type Disk, UNSUPPORTED, tolerating } from './disk.ts';
import type { FileEntry, Siblings } from './journal.ts';

export function accessOf(path: string): Access {
  const { mode, uid, gid } = statSync(path);
  return { mode: mode & 0o7777, uid, gid };
}

/** Moves a file into place unless something is there, and says whether it did. */
function place(disk: Disk, from: string, to: string): boolean {
  const linked = tolerating(['EEXIST', ...UNSUPPORTED], () => disk.link(from, to));
  if (linked) disk.remove(from);
  else if (existsSync(to)) return false;
  // This file system has no hard links, so looking first is the nearest thing.
  else disk.rename(from, to);
  return true;
}

function replaceByRename(disk: Disk, { target, before }: FileEntry, names: Siblings): boolean {
  const present = tolerating(['ENOENT'], () => {
    if (tolerating(UNSUPPORTED, () => disk.link(target, names.claim))) return;
    disk.create(names.claim, readFileSync(target), accessOf(target));
  });
  if (!present || hashAt(target) !== before) return false;
  disk.rename(names.staged, target);
  if (hashAt(names.claim) === before) return true;
  disk.rename(names.claim, target);
  return false;
}

function replaceByClaim(disk: Disk, entry: FileEntry, names: Siblings): boolean {
  const { target, before, after } = entry;
  if (!tolerating(['ENOENT'], () => disk.rename(target, names.claim))) return false;
  if (hashAt(names.claim) !== before) {
    place(disk, names.claim, target);
    return false;
  }
  if (after === undefined || place(disk, names.staged, target)) return true;
  // Someone saved a new file in the gap. Theirs stays, and the old one is in the backups.
  disk.remove(names.claim);
  return false;
}

const isRenamedOver = ({ publish, before, after }: FileEntry): boolean =>
  publish === 'rename' && before !== undefined && after !== undefined;

function swap(disk: Disk, entry: FileEntry, names: Siblings): boolean {
  if (hashAt(entry.target) !== entry.before) return false;
  if (entry.before === undefined) return place(disk, names.staged, entry.target);
  return (isRenamedOver(entry) ? replaceByRename : replaceByClaim)(disk, entry, names);
}

export function publish(disk: Disk, entry: FileEntry, names: Siblings): void {
  if (!swap(disk, entry, names)) throw fileChanged(entry.target);
  disk.flushFolder(dirname(entry.target));
}

/**
 * - `untouched`: nothing of ours is in place, whatever else has happened to the file.
 * - `published`: it is as we left it, and can be taken back.
 * - `ambiguous`: we wrote it, and since then someone has changed it or removed the claim.
 */
export type Standing = 'untouched' | 'published' | 'ambiguous';

/** Works out from the disk what became of an entry that the run had reached, or had `finished`. */
export function standingOf(entry: FileEntry, names: Siblings, finished: boolean): Standing {
  const now = hashAt(entry.target);
  const withdrawn = hashAt(names.withdrawn);
  if (withdrawn !== undefined && withdrawn !== entry.after) return 'ambiguous';
  if (now === entry.before) return 'untouched';
  if (entry.before === undefined) {
    if (now === entry.after) return 'published';
    return finished ? 'ambiguous' : 'untouched';
  }
  const claimed = hashAt(names.claim);
  if (claimed === undefined) return finished ? 'ambiguous' : 'untouched';
  if (claimed === now || (isRenamedOver(entry) && existsSync(names.staged))) return 'untouched';
  return now === entry.after || now === undefined ? 'published' : 'ambiguous';
}

/** Undoes a `published` entry. Says no if the file turns out to have been changed just now. */
export function takeBack(disk: Disk, entry: FileEntry, names: Siblings): boolean {
  const { target, before, after } = entry;
  if (isRenamedOver(entry)) {
    disk.rename(names.claim, target);
  } else {
    if (existsSync(target)) {
      disk.rename(target, names.withdrawn);
      if (hashAt(names.withdrawn) !== after) {
        place(disk, names.withdrawn, target);
        return false;
      }
    }
    if (before !== undefined && !place(disk, names.claim, target)) return false;
  }
  disk.flushFolder(dirname(target));
  return true;
}

/**
 * Publishing has parted the file from its other hard links, which are still names of the claim.
 * So the claim gets the new content, and takes its place back. After a crash, this is done again.
 */
export function rejoinLinks(disk: Disk, { target }: FileEntry, { claim }: Siblings): void {
  const links = statSync(claim, { throwIfNoEntry: false })?.nlink ?? 0;
  if (links < 2 || !existsSync(target)) return;
  disk.overwrite(claim, readFileSync(target));
  disk.rename(claim, target);
  disk.flushFolder(dirname(target));
}

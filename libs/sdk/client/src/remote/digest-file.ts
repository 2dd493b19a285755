import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Digest, emptyDigest } from './digest.ts';

const VERSION = 1;
const LOCK_POLL_MS = 5;
/** A lock is taken over after this many polls: its owner was killed, and no agent may wait. */
const LOCK_POLLS = 50;

/** False when the folder cannot be written. */
async function lock(path: string): Promise<boolean> {
  for (let polls = 0; polls < LOCK_POLLS; polls++) {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
      break;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST' || syscall !== 'open') return false;
      await new Promise((resolve) => setTimeout(resolve, LOCK_POLL_MS));
    }
  }
  return true;
}

/** The file is a cache of ours, so one that cannot be used starts afresh. */
function readDigest(path: string): Digest {
  try {
    const { version, ...digest } = JSON.parse(readFileSync(path, 'utf8'));
    return version === VERSION ? { ...emptyDigest(), ...digest } : emptyDigest();
  } catch {
    return emptyDigest();
  }
}

export type UpdateDigest = (change: (digest: Digest) => Promise<Digest>) => Promise<void>;

/**
 * The digest that every hook and plugin of this machine shares. They take turns, so that their
 * reactions leave in the order in which they were worked out. With no disk it is kept in memory.
 */
export function digestFile(path: string): UpdateDigest {
  const lockPath = `${path}.lock`;
  let unsaved: Digest | undefined;

  return async (change) => {
    const isWritable = await lock(lockPath);
    const digest = await change(unsaved ?? readDigest(path));
    unsaved = digest;
    if (!isWritable) return;
    try {
      // The lock becomes the file, which publishes it and frees the lock in one step.
      writeFileSync(lockPath, JSON.stringify({ version: VERSION, ...digest }), { mode: 0o600 });
      renameSync(lockPath, path);
      unsaved = undefined;
    } catch {
      // A full disk: the digest stays in memory.
    }
  };
}

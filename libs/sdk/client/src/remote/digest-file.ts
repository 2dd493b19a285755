import { mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sessionFromVersion1 } from '@open-pets/agent-events/sessions';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { type Digest, emptyDigest } from './digest.ts';

const VERSION = 2;
const LOCK_POLL_MS = 5;
/** A lock is taken over after this many polls: its owner is slow or dead, and no agent may wait. */
const LOCK_POLLS = 50;

async function lock(path: string): Promise<void> {
  for (let polls = 0; polls < LOCK_POLLS; polls++) {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
      return;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      // A folder that cannot be written has no file to take turns at.
      if (code !== 'EEXIST' || syscall !== 'open') return;
      await new Promise((resolve) => setTimeout(resolve, LOCK_POLL_MS));
    }
  }
}

function discard(path: string): void {
  try {
    unlinkSync(path);
  } catch {
    // It was never made, or whoever took the lock over has removed it.
  }
}

/** The file is a cache of ours, so one that cannot be used starts afresh. */
function readDigest(path: string): Digest {
  try {
    const { version, ...digest } = JSON.parse(readFileSync(path, 'utf8'));
    if (version === 1) digest.sessions = digest.sessions.map(sessionFromVersion1);
    return version === 1 || version === VERSION ? { ...emptyDigest(), ...digest } : emptyDigest();
  } catch {
    return emptyDigest();
  }
}

export interface DigestFile {
  /** Senders take turns, so that their reactions leave in the order in which they were worked out. */
  inTurn(work: () => Promise<void>): Promise<void>;
  read(): Digest;
  write(digest: Digest): void;
}

/** The digest that every hook and plugin of this machine shares. With no disk it is kept in memory. */
export function digestFile(path: string): DigestFile {
  const lockPath = `${path}.lock`;
  const draftPath = `${path}.${process.pid}`;
  let unsaved: Digest | undefined;

  return {
    async inTurn(work) {
      await lock(lockPath);
      await work().finally(() => discard(lockPath));
    },
    read: () => unsaved ?? readDigest(path),
    write(digest) {
      try {
        writeFileSync(draftPath, JSON.stringify({ version: VERSION, ...digest }), { mode: 0o600 });
        renameWithRetry(draftPath, path);
        unsaved = undefined;
      } catch {
        discard(draftPath);
        unsaved = digest;
      }
    },
  };
}

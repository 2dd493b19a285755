// What this machine's hooks remember of a remote host, since each of them lives for one event.
import { readFileSync, writeFileSync } from 'node:fs';
import type { CooldownLog } from '@open-pets/agent-events';
import type { Reaction } from '@open-pets/protocol';

const VERSION = 1;

export interface HostNotes {
  /** When the host was last asked whether it takes sessions. */
  askedAt?: number;
  takesSessions?: boolean;
  /** For a host that does not: the last reaction sent, and when each was. */
  last?: Reaction;
  cooldowns?: CooldownLog;
}

export interface NotesFile {
  read(): HostNotes;
  write(notes: HostNotes): void;
}

/** It is only a cache: without it, hooks ask more often. */
export function notesFile(path: string): NotesFile {
  let remembered: HostNotes = {};
  return {
    read() {
      try {
        const { version, ...notes } = JSON.parse(readFileSync(path, 'utf8'));
        return version === VERSION ? notes : remembered;
      } catch {
        return remembered;
      }
    },
    write(notes) {
      remembered = notes;
      try {
        writeFileSync(path, JSON.stringify({ version: VERSION, ...notes }), { mode: 0o600 });
      } catch {
        // The data folder may have been deleted, and it is not for a hook to bring it back.
      }
    },
  };
}

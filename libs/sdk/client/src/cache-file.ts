// A hook lives for one event, so what it has found out for later hooks goes in a small file.
import { readFileSync, writeFileSync } from 'node:fs';

const VERSION = 1;

export interface CacheFile<Notes> {
  read(): Partial<Notes>;
  write(notes: Partial<Notes>): void;
}

/** It never throws. Without the file, hooks only have to ask more often. */
export function cacheFile<Notes>(path: string): CacheFile<Notes> {
  let remembered: Partial<Notes> = {};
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

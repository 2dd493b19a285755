import { appendFileSync, existsSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SessionEvent } from '@open-pets/protocol';
import { type Machine, missedEventsFolder } from '@open-pets/protocol/paths';
import { debug } from './errors.ts';

/** Some 300 events. The file before it is kept too: more would slow the host's start. */
const MAX_FILE_BYTES = 64 * 1024;

/**
 * A hook lives for one event, so it leaves one that no host took where the next host looks. Only a
 * host makes that folder: nothing is kept where OpenPets has never run, or has been deleted.
 */
export function keepMissedEvent(event: SessionEvent, machine: Machine): void {
  const folder = missedEventsFolder(machine);
  if (!existsSync(folder)) return;
  const path = join(folder, 'latest.jsonl');
  try {
    // The newline comes first, so that a line cut short by a full disk spoils no other.
    appendFileSync(path, `\n${JSON.stringify({ version: 1, event })}`, { mode: 0o600 });
    if (statSync(path).size > MAX_FILE_BYTES) renameSync(path, join(folder, 'earlier.jsonl'));
  } catch (error) {
    debug(error);
  }
}

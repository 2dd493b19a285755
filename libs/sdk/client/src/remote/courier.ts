// A hook lives for one event, and the last one of a wait or a turn has no other after it. So what a
// remote host does not take is kept in files, and a detached process, the courier, delivers those in
// order once the host is back. It runs only while something is kept.
import { readFileSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOME_STAYS_MS } from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { startOwnBundle } from '../detached.ts';
import { debug, isHostAway } from '../errors.ts';
import { opaque } from '../events.ts';
import { eventsIn, keepEventIn } from '../kept-events.ts';
import { selectTransport } from '../select-transport.ts';

/** Makes a hook's bundle run as the courier. */
export const COURIER_FLAG = '--deliver';

/** An agent may be waiting for its hook, so a slower answer is left to the courier. */
const HOOK_WAITS_MS = 250;
const RETRY_MS = 2_000;
/** The courier touches its marker before each try. One that has not for this long has gone. */
const GONE_AFTER_MS = 15_000;
const TAKEN = 'taken';

/** The marker is there while anything is kept, and holds the pid of the courier. */
function pathsOf(machine: Machine): { folder: string; marker: string } {
  const { OPENPETS_REMOTE_ENDPOINT: endpoint, OPENPETS_REMOTE_TOKEN: token } = machine.env;
  const folder = dataPath(machine, `remote-events-${opaque(`${endpoint} ${token}`)}`);
  return { folder, marker: `${folder}.pid` };
}

/** Only an answer counts, since a tunnel accepts a connection even when nothing is behind it. */
async function isAnswered(
  event: SessionEvent,
  { env }: Machine,
  timeoutMs?: number,
): Promise<boolean> {
  try {
    await selectTransport({ env }).call('session.event', event, { timeoutMs });
    return true;
  } catch (error) {
    debug(error);
    return !isHostAway(error);
  }
}

/** Throws when the event can be neither sent nor kept. */
export async function sendOrKeep(event: SessionEvent, machine: Machine): Promise<void> {
  const { folder, marker } = pathsOf(machine);
  const markedAt = (): number => statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // It must not overtake those that are kept.
  if (!markedAt() && (await isAnswered(event, machine, HOOK_WAITS_MS))) return;

  keepEventIn(folder, event);
  if (Math.abs(Date.now() - markedAt()) < GONE_AFTER_MS) return;
  writeFileSync(marker, '', { mode: 0o600 });
  startOwnBundle(COURIER_FLAG, machine);
}

/**
 * Ends when nothing is kept, when another courier has taken over, or after a day, when the next hook
 * carries on. It throws once the data folder has been deleted.
 */
export async function runCourier(machine: Machine): Promise<void> {
  const { folder, marker } = pathsOf(machine);
  const giveUpAt = Date.now() + OUTCOME_STAYS_MS;
  const taken = join(folder, TAKEN);

  async function deliver(event: SessionEvent): Promise<boolean> {
    while (readFileSync(marker, 'utf8') === String(process.pid) && Date.now() < giveUpAt) {
      utimesSync(marker, new Date(), new Date());
      if (await isAnswered(event, machine)) return true;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
    return false;
  }

  /** The file that an earlier courier left unfinished comes first. */
  function nextFile(): string | undefined {
    const names = readdirSync(folder);
    return names.includes(TAKEN) ? TAKEN : names.find((name) => name.endsWith('.jsonl'));
  }

  writeFileSync(marker, String(process.pid), { mode: 0o600 });
  for (let name = nextFile(); name; name = nextFile()) {
    renameWithRetry(join(folder, name), taken);
    for (const event of eventsIn(readFileSync(taken, 'utf8'))) if (!(await deliver(event))) return;
    rmSync(taken, { force: true });
  }
  rmSync(marker);

  // A hook may have kept an event since the last look, and still have seen the marker.
  if (nextFile()) await runCourier(machine);
}

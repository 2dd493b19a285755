import { statSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { isAlive } from '@open-pets/protocol/processes';
import * as Effect from 'effect/Effect';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import type * as Scope from 'effect/Scope';
import { type ConfigError, WriteRefused, attempt } from '../errors.ts';
import { readBytes } from '../read.ts';
import { Disk, tolerating } from './disk.ts';

const WAIT_MS = 30_000;
const POLL_MS = 50;
/** A lock file is empty for a moment after it is made, so one with no owner is not abandoned at once. */
const UNNAMED_LIFE_MS = 5_000;
/** No run lasts this long. This frees a lock whose pid was reused, or is another machine's. */
const LONGEST_LIFE_MS = 15 * 60_000;

const Owner = Schema.fromJsonString(Schema.Struct({ pid: Schema.Int, host: Schema.String }));

export function lockState(path: string): 'free' | 'held' | 'abandoned' {
  let text = '';
  let ageMs = 0;
  const exists = tolerating(['ENOENT'], () => {
    text = String(readBytes({ path }));
    ageMs = Date.now() - statSync(path).mtimeMs;
  });
  if (!exists) return 'free';

  const owner = Option.getOrUndefined(Schema.decodeUnknownOption(Owner)(text));
  if (Math.abs(ageMs) > (owner ? LONGEST_LIFE_MS : UNNAMED_LIFE_MS)) return 'abandoned';
  if (owner?.host !== hostname()) return 'held';
  return ageMs < uptime() * 1000 && isAlive(owner.pid) ? 'held' : 'abandoned';
}

function create(disk: Disk, path: string): boolean {
  const owner = JSON.stringify({ pid: process.pid, host: hostname() });
  return tolerating(['EEXIST'], () => disk.create(path, owner));
}

function tryLock(disk: Disk, path: string): boolean {
  const guard = `${path}.guard`;
  if (lockState(path) === 'abandoned' && tryLock(disk, guard)) {
    // Without the guard, the slower of two runs would remove the lock that the faster has just taken.
    if (lockState(path) === 'abandoned') disk.remove(path);
    disk.remove(guard);
  }
  if (lockState(path) !== 'free' || !create(disk, path)) return false;
  if (lockState(guard) === 'abandoned') disk.remove(guard);
  return true;
}

/** Holds the lock file at `path` until the scope closes. Errors name `subject`, which it guards. */
export const lock = Effect.fnUntraced(function* (
  path: string,
  subject: string,
): Effect.fn.Return<void, ConfigError, Scope.Scope> {
  const disk = yield* Disk;
  const take = Effect.acquireRelease(
    attempt(subject, () => tryLock(disk, path)),
    (taken) => Effect.ignore(attempt(path, () => taken && disk.remove(path))),
  );
  for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
    if (yield* take) return;
    yield* Effect.sleep(POLL_MS);
  }
  return yield* new WriteRefused({
    reason: 'locked',
    path: subject,
    problem: 'Another OpenPets command is still changing settings.',
    remedy: `Let it finish and try again. If none is running, delete ${path}.`,
  });
});

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';

/**
 * Waits for other processes to finish with a file of ours, and holds them off until the scope closes.
 * Where the lock cannot be had it goes on without: writing the file itself has the better error.
 */
export function lockFile(path: string): Effect.Effect<void, never, Scope.Scope> {
  return Effect.try(() => mkdirSync(dirname(path), { recursive: true, mode: 0o700 })).pipe(
    Effect.andThen(lock(`${path}.lock`, path)),
    Effect.ignore,
  );
}

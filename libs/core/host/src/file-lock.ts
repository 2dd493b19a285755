import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';

/**
 * Locks one of our files against other processes until the scope closes. If the lock cannot be
 * taken, the work goes on without it, because writing the file itself then gives the clearer error.
 */
export function lockFile(path: string): Effect.Effect<void, never, Scope.Scope> {
  return Effect.try(() => mkdirSync(dirname(path), { recursive: true, mode: 0o700 })).pipe(
    Effect.andThen(lock(`${path}.lock`, path)),
    Effect.ignore,
  );
}

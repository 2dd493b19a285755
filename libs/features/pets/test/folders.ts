import { join } from 'node:path';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import * as Effect from 'effect/Effect';
import { packOf, writeFolder } from './packs.ts';

/** A throw-away home, with a built-in pet and one more that ships with it. */
export function useFolders() {
  const sandbox = useSandbox();
  for (const id of ['builtin', 'shipped']) writeFolder(sandbox, `bundled/${id}`, packOf({ id }));
  return {
    sandbox,
    folders: {
      bundled: sandbox.path('bundled'),
      installed: sandbox.path('pets'),
      decoder: join(DIST, 'decoder/main.cjs'),
    },
  };
}

export const run = Effect.runPromise;

export const failureOf = async (effect: Effect.Effect<unknown, Error>) =>
  (await run(Effect.flip(effect))).message;

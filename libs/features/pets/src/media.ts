import { randomUUID } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import {
  Router,
  type ServedFile,
  type SomeHandlers,
  makePerformer,
  requestFailed,
} from '@open-pets/host';
import * as Effect from 'effect/Effect';
import { attempt, refuse } from './errors.ts';
import { MAX_BYTES, checkSize } from './limits.ts';
import { servedImage } from './pack/image.ts';
import { asHostError } from './wire.ts';

const DEFAULT_DURATION_MS = 8_000;
/** Bounds the memory that a flood of calls can hold. */
const MAX_KEPT = 8;

async function readImage(path: string): Promise<ServedFile> {
  if (!/\.(png|jpe?g|webp|gif)$/i.test(path)) refuse('it is not a .png, .jpg, .webp or .gif file.');
  const stats = await stat(path);
  if (!stats.isFile()) refuse('it is not a regular file.');
  checkSize('it', stats.size, MAX_BYTES.media);
  return servedImage(await readFile(path));
}

/** `pet.showMedia`. The image is read once and served from memory, so pages never learn its path. */
export const mediaHandlers = Effect.gen(function* () {
  const scope = yield* Effect.scope;
  const router = yield* Router;
  const perform = yield* makePerformer;
  const kept = new Map<string, ServedFile>();

  router.files('media', (id) => {
    const file = kept.get(id);
    const message = 'That image is no longer shown.';
    return file ? Effect.succeed(file) : Effect.fail(requestFailed(message));
  });

  return {
    'pet.showMedia': Effect.fnUntraced(function* ({
      path,
      message,
      reaction,
      clickUrl,
      leaseId,
      durationMs = DEFAULT_DURATION_MS,
    }) {
      const file = yield* attempt(`show ${path}`, () => readImage(path)).pipe(
        asHostError('invalid_params'),
      );
      const id = randomUUID();
      const shown = yield* perform(
        { reaction, durationMs, bubble: { text: message, media: { id, clickUrl } } },
        leaseId,
      );

      kept.set(id, file);
      for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(old);
      yield* Effect.sync(() => kept.delete(id)).pipe(
        Effect.delay(durationMs),
        Effect.forkIn(scope),
      );
      return shown;
    }),
  } satisfies SomeHandlers;
});

import { Router, type ServedFile, requestFailed } from '@open-pets/host';
import type { ResultOf } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { Thumbnail } from './catalog.ts';

/** How long a picture, or the failure to get it, is kept for the page that asked. */
const KEPT_FOR = '30 seconds';

type Fetch = ResultOf<'pets.thumbnail'> & { file?: ServedFile };

/**
 * Pages may load nothing from the network, so the host fetches the catalog's pictures for them. No
 * answer waits for a download: a slow catalog would use up a browser's connections to the host.
 */
export const makeThumbnails = Effect.gen(function* () {
  const scope = yield* Effect.scope;
  const listed = new Map<string, Thumbnail>();
  const fetches = new Map<string, Fetch>();

  (yield* Router).files('thumbnail', (id) => {
    const file = fetches.get(id)?.file;
    const message = 'That picture has not been fetched.';
    return file ? Effect.succeed(file) : Effect.fail(requestFailed(message));
  });

  const fetchAndKeep = (id: string, thumbnail: Thumbnail): Effect.Effect<unknown> =>
    Effect.match(thumbnail, {
      onSuccess: (file) => fetches.set(id, { state: 'ready', file }),
      onFailure: () => fetches.set(id, { state: 'absent' }),
    }).pipe(
      Effect.andThen(Effect.sleep(KEPT_FOR)),
      Effect.map(() => fetches.delete(id)),
    );

  return {
    list(thumbnails: ReadonlyMap<string, Thumbnail>): void {
      for (const [id, thumbnail] of thumbnails) listed.set(id, thumbnail);
    },
    ask: Effect.fnUntraced(function* (id: string) {
      const thumbnail = listed.get(id);
      if (thumbnail && !fetches.has(id)) {
        fetches.set(id, { state: 'loading' });
        yield* Effect.forkIn(fetchAndKeep(id, thumbnail), scope);
      }
      return { state: fetches.get(id)?.state ?? 'absent' };
    }),
  };
});

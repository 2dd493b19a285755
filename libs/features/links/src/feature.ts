import { type SomeHandlers, requestFailed } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { Watchers, watcherHandlers } from './far/watchers.ts';
import { LinkControl, linkHandlers } from './handlers.ts';
import { makeLiveControl } from './near/control.ts';

/** A host is the near end of its own links, and the far end of those that others have to it. */
export const linksLayer = Layer.mergeAll(
  Layer.effect(LinkControl, makeLiveControl),
  Watchers.layer,
);

const notARelay = requestFailed('This is a host, not a relay.');

export const linksHandlers = Effect.gen(function* () {
  return {
    ...(yield* linkHandlers),
    ...(yield* watcherHandlers),
    'links.make-way': () => Effect.fail(notARelay),
  } satisfies SomeHandlers;
});

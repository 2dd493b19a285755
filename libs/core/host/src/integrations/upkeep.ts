import type { Setup } from '@open-pets/integration-sdk';
import { attempt, recoverInterrupted, refreshBundles } from '@open-pets/integration-sdk/manage';
import * as Effect from 'effect/Effect';
import { View } from '../view.ts';
import { Integrations } from '../roster.ts';

/** What a start sets right. None of it may keep the host from serving. */
export const integrationUpkeep = Effect.gen(function* () {
  const { installation, reload } = yield* Integrations;
  const view = yield* View;
  const reporting = (id: string, work: Setup<unknown>): Effect.Effect<unknown> =>
    Effect.catch(work, ({ message, remedy }) =>
      Effect.sync(() => view.setProblem(id, `${message} ${remedy}`)),
    );

  yield* reporting(
    'bundles',
    attempt(() => refreshBundles(installation)),
  );
  // Either of these can wait: on another run's lock, an undo command or a third party's code.
  const now = { startImmediately: true };
  yield* Effect.forkScoped(reporting('recovery', recoverInterrupted(installation)), now);
  yield* Effect.forkScoped(reload, now);
});

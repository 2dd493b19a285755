import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Latch from 'effect/Latch';
import type * as Scope from 'effect/Scope';

/**
 * Runs `step` in the background: at once, then after the delay that it returns, or earlier when the
 * returned function is called. With no delay there is no timer, so an idle host does no work. Runs
 * are at least `gapMs` apart.
 */
export const whenDue = Effect.fnUntraced(function* (
  step: (now: number) => Effect.Effect<number | undefined>,
  gapMs: number,
): Effect.fn.Return<() => void, never, Scope.Scope> {
  const woken = yield* Latch.make();
  const round = Effect.gen(function* () {
    woken.closeUnsafe();
    const delayMs = yield* step(yield* Clock.currentTimeMillis);
    const finished = yield* Clock.currentTimeMillis;
    yield* delayMs === undefined ? woken.await : Effect.timeoutOption(woken.await, delayMs);
    const waitedMs = Math.max(0, (yield* Clock.currentTimeMillis) - finished);
    if (waitedMs < gapMs) yield* Effect.sleep(gapMs - waitedMs);
  });
  const survive = Effect.catchDefect((defect) =>
    Effect.andThen(Effect.logError(defect), Effect.sleep(1000)),
  );
  yield* Effect.forkScoped(Effect.forever(survive(round)));
  return () => void woken.openUnsafe();
});

import * as Effect from 'effect/Effect';

/** Gives a switch for work that goes on until its signal aborts. The scope's end turns it off. */
export const whileWanted = Effect.fnUntraced(function* (start: (signal: AbortSignal) => void) {
  let running: AbortController | undefined;
  function setWanted(isWanted: boolean): void {
    if (!isWanted) {
      running?.abort();
      running = undefined;
    } else if (!running) {
      running = new AbortController();
      start(running.signal);
    }
  }
  yield* Effect.addFinalizer(() => Effect.sync(() => setWanted(false)));
  return setWanted;
});

import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';

/** Calls `listener` with each value, synchronously, until the scope closes. */
export type Subscribe<Value> = (
  listener: (value: Value) => void,
) => Effect.Effect<void, never, Scope.Scope>;

export function makeListeners<Value>(): { emit(value: Value): void; subscribe: Subscribe<Value> } {
  const listeners = new Set<(value: Value) => void>();
  return {
    emit(value) {
      for (const listener of listeners) listener(value);
    },
    subscribe: (listener) =>
      Effect.acquireRelease(
        Effect.sync(() => void listeners.add(listener)),
        () => Effect.sync(() => listeners.delete(listener)),
      ),
  };
}

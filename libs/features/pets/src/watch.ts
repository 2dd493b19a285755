import { type FSWatcher, mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { subfolders } from './inspect.ts';

/** Lets a copy finish before the pet is checked. */
const SETTLE_MS = 50;

/** Reports the names of the folders in `parent` that came, went or had a file changed. */
export const watchSubfolders = Effect.fnUntraced(function* (
  parent: string,
  onChanged: (names: string[]) => void,
): Effect.fn.Return<void, never, Scope.Scope> {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  /** A name of `''` is the parent itself. */
  function rewatch(name: string): void {
    watchers.get(name)?.close();
    watchers.delete(name);
    try {
      const watcher = watch(join(parent, name), (_, child) => note(name || child));
      watchers.set(
        name,
        watcher.on('error', () => note(name)),
      );
    } catch {
      // It is gone, or the system has no watches left. Pets are checked again when they are used.
    }
  }

  function report(): void {
    const names = [...changed];
    changed.clear();
    for (const name of names) rewatch(name);
    onChanged(names);
  }

  function note(name: string | null): void {
    if (!name) return;
    changed.add(name);
    timer = timer?.refresh() ?? setTimeout(report, SETTLE_MS);
  }

  yield* Effect.ignore(Effect.try(() => mkdirSync(parent, { recursive: true, mode: 0o700 })));
  for (const name of ['', ...subfolders(parent)]) rewatch(name);
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      clearTimeout(timer);
      for (const watcher of watchers.values()) watcher.close();
    }),
  );
});

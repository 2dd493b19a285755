import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type * as Scope from 'effect/Scope';
import { storedFile } from '../stored-file.ts';

const MAX_AGENTS = 100;
const SAVE_EVERY_MS = 60_000;

const Stored = Schema.Struct({ lastEventAt: Schema.Record(Schema.String, Schema.Finite) });

interface LastHeard {
  times(): Record<string, number>;
  note(agent: string, now: number): Effect.Effect<void>;
}

/** When each agent was last heard from, for `doctor`. Losing it costs nothing, so errors are dropped. */
export const lastHeardLog = Effect.fnUntraced(function* (
  path: string,
): Effect.fn.Return<LastHeard, never, Scope.Scope> {
  const file = storedFile(path, 1, Stored, { fsync: false });
  const stored = yield* Effect.orElseSucceed(file.read, () => undefined);
  const heard = new Map(Object.entries(stored?.lastEventAt ?? {}));
  const times = (): Record<string, number> => Object.fromEntries(heard);
  const save = Effect.ignore(Effect.suspend(() => file.write({ lastEventAt: times() })));
  let savedAt: number | undefined;

  yield* Effect.addFinalizer(() => (savedAt === undefined ? Effect.void : save));
  return {
    times,
    note(agent, now) {
      const known = heard.has(agent);
      if (!known && heard.size >= MAX_AGENTS) return Effect.void;
      heard.set(agent, now);
      if (known && savedAt !== undefined && now - savedAt < SAVE_EVERY_MS) return Effect.void;
      savedAt = now;
      return save;
    },
  };
});

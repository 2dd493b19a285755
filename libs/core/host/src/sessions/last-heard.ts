import { isDemo } from '@open-pets/agent-events/sessions';
import type { SessionOrigin } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import { storedFile } from '../stored-file.ts';

const MAX_AGENTS = 100;
const SAVE_EVERY_MS = 60_000;

const Stored = Schema.Struct({ lastEventAt: Schema.Record(Schema.String, Schema.Finite) });

interface LastHeardService {
  times(): Record<string, number>;
  note(origin: SessionOrigin, now: number): Effect.Effect<void>;
}

const makeLastHeard = Effect.gen(function* () {
  const path = dataPath((yield* HostConfig).machine, 'last-heard.json');
  const file = storedFile(path, 1, Stored, { fsync: false });
  const stored = yield* Effect.orElseSucceed(file.read, () => undefined);
  const heard = new Map(Object.entries(stored?.lastEventAt ?? {}));
  const times = (): Record<string, number> => Object.fromEntries(heard);
  const save = Effect.ignore(Effect.suspend(() => file.write({ lastEventAt: times() })));
  let savedAt: number | undefined;

  yield* Effect.addFinalizer(() => (savedAt === undefined ? Effect.void : save));
  return {
    times,
    note(origin: SessionOrigin, now: number) {
      if (isDemo(origin)) return Effect.void;
      const { agent } = origin;
      const known = heard.has(agent);
      if (!known && heard.size >= MAX_AGENTS) return Effect.void;
      heard.set(agent, now);
      if (known && savedAt !== undefined && now - savedAt < SAVE_EVERY_MS) return Effect.void;
      savedAt = now;
      return save;
    },
  };
});

/** When each agent was last heard from, for `doctor`. Losing it costs nothing, so errors are dropped. */
export class LastHeard extends Context.Service<LastHeard, LastHeardService>()('LastHeard') {
  static readonly layer = Layer.effect(LastHeard, makeLastHeard);
}

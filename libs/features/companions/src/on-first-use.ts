import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type * as ManagerBundle from './manager.ts';

/** Loads the manager's bundle and runs `start` when the result is first needed, in the present scope. */
export const onFirstUse = Effect.fnUntraced(function* <Value, Services>(
  start: (
    make: typeof ManagerBundle.makeManager,
  ) => Effect.Effect<Value, never, Services | Scope.Scope>,
) {
  const path = join((yield* HostConfig).dist, 'plugins', 'manager.cjs');
  const services = yield* Effect.context<Services | Scope.Scope>();
  const load = Effect.suspend(() =>
    start((createRequire(path)(path) as typeof ManagerBundle).makeManager),
  );
  return yield* Effect.cached(Effect.provideContext(load, services));
});

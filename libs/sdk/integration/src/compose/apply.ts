import { applyPlan, checkLinks, checkOwner } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { attempt } from '../errors.ts';
import type { Integration } from '../integration.ts';
import { copyBundle } from '../store/bundles.ts';
import { readConnection, setConnection } from '../store/connections.ts';

/**
 * The engine's transaction, with our bundles in place before any config names them and deleted
 * only after none does. They are recorded before they are copied, so a crash leaves none unlisted.
 */
export const applySetup: Integration['apply'] = Effect.fnUntraced(function* (
  context,
  plan,
  { followSymlinks },
) {
  const { machine } = context;
  const { key, connection } = plan;
  yield* checkOwner(machine);
  if (!followSymlinks) yield* checkLinks(machine, plan);

  const before = yield* attempt(() => readConnection(machine, key));
  const applied = yield* attempt(() => {
    if (!connection) return;
    const bundles = [...(before?.bundles ?? []), ...connection.bundles];
    setConnection(context, key, { ...connection, bundles });
    for (const bundle of connection.bundles) copyBundle(context, bundle);
  }).pipe(
    Effect.andThen(applyPlan(machine, plan, { followSymlinks })),
    Effect.onError(() => Effect.ignore(attempt(() => setConnection(context, key, before)))),
  );
  yield* attempt(() => setConnection(context, key, connection));
  return applied;
});

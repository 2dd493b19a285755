import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as Scope from 'effect/Scope';
import { HostConfig } from './config.ts';
import { startAtLogin } from './desktop/login.ts';
import { placeMethods } from './desktop/places.ts';
import { integrationsFeature } from './integrations/feature.ts';
import { Integrations } from './roster.ts';
import { leaseMethods } from './stage/lease-methods.ts';
import { Leases } from './leases/service.ts';
import type { PetLibrary } from './pet-library.ts';
import { Router } from './router.ts';
import { NoParams } from './schemas.ts';
import { sessionMethods } from './stage/session-methods.ts';
import { missedEvents } from './sessions/missed.ts';
import { Sessions } from './sessions/service.ts';
import { watchSessions } from './sessions/watch.ts';
import { SettingsStore } from './settings.ts';
import { claimDiscovery } from './socket/claim.ts';
import { serveSocket } from './socket/server.ts';
import { Alerts } from './stage/alerts.ts';
import { announceFallbacks, announceSessions } from './stage/announcements.ts';
import { petMethods } from './stage/methods.ts';
import { Stage } from './stage/service.ts';
import { statusMethods } from './status.ts';
import { View } from './view.ts';
import { serveWeb } from './web/server.ts';

/** Lets the answer to `host.stop` leave before the socket closes. */
const STOP_DELAY_MS = 20;

export type HostServices =
  | Alerts
  | HostConfig
  | Integrations
  | Leases
  | PetLibrary
  | Router
  | Sessions
  | SettingsStore
  | Stage
  | View;

/** Each adds its methods and listeners, in this order. */
const ownParts = Effect.all(
  [
    statusMethods,
    sessionMethods,
    leaseMethods,
    petMethods,
    missedEvents,
    watchSessions,
    announceSessions,
    announceFallbacks,
    integrationsFeature,
    placeMethods,
    startAtLogin,
  ],
  { discard: true },
);

/** The host without its socket and web server: everything is reached through the `Router`. */
export function hostCore<Pets>(
  pets: Layer.Layer<PetLibrary | Pets, never, HostConfig | View>,
  features: Effect.Effect<void, never, HostServices | NoInfer<Pets> | Scope.Scope>,
): Layer.Layer<Exclude<HostServices, HostConfig>, never, HostConfig> {
  // Each line's services may use those of the lines below it.
  return Layer.effectDiscard(Effect.andThen(ownParts, features)).pipe(
    Layer.provideMerge(Layer.mergeAll(Stage.layer, Alerts.layer)),
    Layer.provideMerge(Layer.mergeAll(Sessions.layer, Leases.layer, pets)),
    Layer.provideMerge(SettingsStore.layer),
    Layer.provideMerge(Layer.mergeAll(Router.layer, View.layer, Integrations.layer)),
  ) as never;
}

/** Starts the host in the present scope. Returns the effect that waits for `host.stop`. */
export const startHost = Effect.fnUntraced(function* (core: ReturnType<typeof hostCore>) {
  const hostScope = yield* Effect.scope;
  const stopAsked = yield* Deferred.make<void>();

  const serve = Effect.gen(function* () {
    (yield* Router).method('host.stop', NoParams, () =>
      Effect.as(Deferred.succeed(stopAsked, undefined), { pid: process.pid }),
    );
    yield* serveWeb;
    yield* serveSocket;
  });

  yield* Effect.scoped(
    Effect.gen(function* () {
      yield* claimDiscovery((yield* HostConfig).machine);
      yield* Layer.buildWithScope(Layer.effectDiscard(serve).pipe(Layer.provide(core)), hostScope);
    }),
  );
  return Effect.andThen(Deferred.await(stopAsked), Effect.sleep(STOP_DELAY_MS));
});

import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from './config.ts';
import { desktopFeature } from './desktop/feature.ts';
import { integrationsFeature } from './integrations/feature.ts';
import { Integrations } from './integrations/roster.ts';
import { leaseMethods } from './leases/methods.ts';
import { Leases } from './leases/service.ts';
import { petsFeature } from './pets/feature.ts';
import { PetLibrary } from './pets/library.ts';
import { pluginsFeature } from './plugins/feature.ts';
import { remoteFeature } from './remote/feature.ts';
import { Router } from './router.ts';
import { NoParams } from './schemas.ts';
import { sessionMethods } from './sessions/methods.ts';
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

/** Each line's services may use those of the lines below it. */
const services = Layer.mergeAll(Stage.layer, Alerts.layer).pipe(
  Layer.provideMerge(Layer.mergeAll(Sessions.layer, Leases.layer, PetLibrary.layer)),
  Layer.provideMerge(SettingsStore.layer),
  Layer.provideMerge(Layer.mergeAll(Router.layer, View.layer, Integrations.layer)),
);

/** Each adds its methods and listeners, in this order. */
const features = Effect.all(
  [
    statusMethods,
    sessionMethods,
    leaseMethods,
    petMethods,
    missedEvents,
    watchSessions,
    announceSessions,
    announceFallbacks,
    petsFeature,
    integrationsFeature,
    desktopFeature,
    remoteFeature,
    pluginsFeature,
  ],
  { discard: true },
);

/** The host without its socket and web server: everything is reached through the `Router`. */
export const hostCore = Layer.effectDiscard(features).pipe(Layer.provideMerge(services));

/** Starts the host in the present scope. Returns the effect that waits for `host.stop`. */
export const startHost = Effect.gen(function* () {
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
      yield* Layer.buildWithScope(
        Layer.effectDiscard(serve).pipe(Layer.provide(hostCore)),
        hostScope,
      );
    }),
  );
  return Effect.andThen(Deferred.await(stopAsked), Effect.sleep(STOP_DELAY_MS));
});

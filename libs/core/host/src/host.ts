import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as Scope from 'effect/Scope';
import { HostConfig } from './config.ts';
import { startAtLogin } from './desktop/login.ts';
import { PetMotion, motionHandlers } from './desktop/motion.ts';
import { placeHandlers } from './desktop/places.ts';
import type { StartError } from './errors.ts';
import { integrationHandlers } from './integrations/methods.ts';
import { integrationUpkeep } from './integrations/upkeep.ts';
import { Integrations } from './roster.ts';
import { leaseHandlers } from './stage/lease-methods.ts';
import { Leases } from './leases/service.ts';
import type { PetLibrary } from './pet-library.ts';
import { type Handlers, Router, type SomeHandlers } from './router.ts';
import { sessionHandlers } from './stage/session-methods.ts';
import { LastHeard } from './sessions/last-heard.ts';
import { takeHookEvents } from './sessions/hook-events.ts';
import { Reporters } from './sessions/reporters.ts';
import { Sessions } from './sessions/service.ts';
import { watchSessions } from './sessions/watch.ts';
import { SettingsStore, settingsHandlers } from './settings.ts';
import { claimDiscovery } from './socket/claim.ts';
import { serveSocket } from './socket/server.ts';
import { Alerts } from './stage/alerts.ts';
import { announceFallbacks, announceSessions } from './stage/announcements.ts';
import { petHandlers } from './stage/methods.ts';
import { endQuietTime } from './stage/quiet.ts';
import { Stage } from './stage/service.ts';
import { statusHandlers } from './status.ts';
import { View } from './view.ts';
import { serveWeb } from './web/server.ts';
import { Whereabouts } from './whereabouts.ts';

/** Lets the answer to `host.stop` leave before the socket closes. */
const STOP_DELAY_MS = 20;

export type HostServices =
  | Alerts
  | Integrations
  | LastHeard
  | Leases
  | PetLibrary
  | PetMotion
  | Reporters
  | Router
  | Sessions
  | SettingsStore
  | Stage
  | View
  | Whereabouts;

/**
 * Started in this order. The events that hooks left for us are applied before the announcers listen,
 * so that they raise no alert.
 */
const backgroundWork = Effect.all(
  [
    takeHookEvents,
    watchSessions,
    announceSessions,
    announceFallbacks,
    endQuietTime,
    integrationUpkeep,
    startAtLogin,
  ],
  { discard: true },
);

/** The host's services. `pets` provides the `PetLibrary`, and is built before the stage. */
export function hostLayer<Pets>(
  pets: Layer.Layer<PetLibrary | Pets, never, HostConfig | View>,
): Layer.Layer<HostServices | Pets, never, HostConfig> {
  // Each line's services may use those of the lines below it.
  return Layer.effectDiscard(backgroundWork).pipe(
    Layer.provideMerge(PetMotion.layer),
    Layer.provideMerge(Layer.mergeAll(Stage.layer, Alerts.layer, Reporters.layer)),
    Layer.provideMerge(Layer.mergeAll(Sessions.layer, LastHeard.layer, Leases.layer)),
    Layer.provideMerge(pets),
    Layer.provideMerge(SettingsStore.layer),
    Layer.provideMerge(
      Layer.mergeAll(Router.layer, View.layer, Integrations.layer, Whereabouts.layer),
    ),
  ) as never;
}

/** What the host answers by itself, without its servers or any feature. */
export const hostHandlers = Effect.gen(function* () {
  return {
    ...(yield* statusHandlers),
    ...(yield* settingsHandlers),
    ...(yield* sessionHandlers),
    ...(yield* leaseHandlers),
    ...(yield* petHandlers),
    ...(yield* integrationHandlers),
    ...(yield* placeHandlers),
    ...(yield* motionHandlers),
  };
});

/** Every row of the method table that the host leaves to its features. */
type FeatureHandlers = Omit<
  Handlers,
  keyof Effect.Success<typeof hostHandlers> | keyof Effect.Success<typeof serveWeb> | 'host.stop'
>;

/** Claims this user's socket, builds the services and answers with `handlers`, until the scope closes. */
export const startServing = Effect.fnUntraced(function* <Features>(
  services: Layer.Layer<HostServices | Features, never, HostConfig>,
  handlers: Effect.Effect<
    SomeHandlers,
    StartError,
    NoInfer<HostServices | Features> | HostConfig | Scope.Scope
  >,
  { displacesRelay }: { displacesRelay: boolean },
) {
  const servingScope = yield* Effect.scope;
  const serve = Effect.gen(function* () {
    (yield* Router).serve(yield* handlers);
    yield* serveSocket;
  });

  yield* Effect.scoped(
    Effect.gen(function* () {
      yield* claimDiscovery((yield* HostConfig).machine, displacesRelay);
      yield* Layer.buildWithScope(
        Layer.effectDiscard(serve).pipe(Layer.provide(services)),
        servingScope,
      );
    }),
  );
});

/** Starts the host in the present scope. Returns the effect that waits for `host.stop`. */
export const startHost = Effect.fnUntraced(function* <Features>(
  services: Layer.Layer<HostServices | Features, never, HostConfig>,
  featureHandlers: Effect.Effect<
    FeatureHandlers,
    never,
    NoInfer<HostServices | Features> | HostConfig | Scope.Scope
  >,
) {
  const stopAsked = yield* Deferred.make<void>();
  const handlers = Effect.gen(function* () {
    return {
      ...(yield* hostHandlers),
      ...(yield* featureHandlers),
      ...(yield* serveWeb),
      'host.stop': () => Effect.as(Deferred.succeed(stopAsked, undefined), { pid: process.pid }),
    } satisfies Handlers;
  });

  yield* startServing<Features>(services, handlers, { displacesRelay: true });
  return Effect.andThen(Deferred.await(stopAsked), Effect.sleep(STOP_DELAY_MS));
});

// The handlers that need only our files, for a command that finds no running host.
import { fileURLToPath } from 'node:url';
import { companionHandlers, companionsWithoutHost } from '@open-pets/companions/without-host';
import {
  HostConfig,
  Integrations,
  Router,
  SettingsStore,
  View,
  addedIntegrationHandlers,
  settingsHandlers,
} from '@open-pets/host';
import { linkHandlers, linksWithoutHost } from '@open-pets/links/without-host';
import { petFileHandlers, petsWithoutHost } from '@open-pets/pets/without-host';
import type { HandlerRunner } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { builtInIntegrations } from '@open-pets/registry';
import { remoteHandlers, remoteWithoutHost } from '@open-pets/remote/without-host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as ManagedRuntime from 'effect/ManagedRuntime';

const serve = Effect.gen(function* () {
  const router = yield* Router;
  for (const handlers of [
    yield* settingsHandlers,
    yield* addedIntegrationHandlers,
    yield* petFileHandlers,
    yield* companionHandlers,
    yield* linkHandlers,
    yield* remoteHandlers,
  ]) {
    router.serve(handlers);
  }
  // No page is there to show these.
  for (const { message } of (yield* View).current().problems) console.error(`openpets: ${message}`);
});

const config = {
  machine: thisMachine(),
  dist: fileURLToPath(new URL('.', import.meta.url)),
  integrations: builtInIntegrations,
};

const runtime = ManagedRuntime.make(
  Layer.effectDiscard(serve).pipe(
    Layer.provideMerge([
      SettingsStore.layer,
      Integrations.layer,
      petsWithoutHost,
      companionsWithoutHost,
      linksWithoutHost,
      remoteWithoutHost,
    ]),
    Layer.provideMerge([Router.layer, View.layer, Layer.succeed(HostConfig, config)]),
  ),
);

export const runHandler: HandlerRunner = (method, params) =>
  runtime.runPromise(
    Effect.flatMap(Effect.service(Router), (router) => router.dispatch(null, method, params)),
  );

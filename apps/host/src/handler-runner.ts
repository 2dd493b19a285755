// Runs handlers that need only our files, for a command that finds no running host.
import { fileURLToPath } from 'node:url';
import { HostConfig, Router, type SomeHandlers, View } from '@open-pets/host';
import type { HandlerRunner } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as ManagedRuntime from 'effect/ManagedRuntime';
import type { Scope } from 'effect/Scope';

type Basics = HostConfig | Router | View;

export function handlerRunner<Services>(
  handlers: Effect.Effect<SomeHandlers[], unknown, NoInfer<Services> | Basics | Scope>,
  services: Layer.Layer<Services, unknown, Basics>,
  integrations: HostConfig['Service']['integrations'] = [],
): HandlerRunner {
  const serve = Effect.gen(function* () {
    const router = yield* Router;
    for (const each of yield* handlers) router.serve(each);
    // No page is there to show these.
    for (const { message } of (yield* View).current().problems) {
      console.error(`openpets: ${message}`);
    }
  });
  const dist = fileURLToPath(new URL('.', import.meta.url));
  const config = Layer.succeed(HostConfig, { machine: thisMachine(), dist, integrations });
  const basics = Layer.mergeAll(Router.layer, View.layer, config);
  const runtime = ManagedRuntime.make(
    Layer.effectDiscard(serve).pipe(Layer.provide(services), Layer.provideMerge(basics)),
  );

  return (method, params) =>
    runtime.runPromise(
      Effect.flatMap(Effect.service(Router), (router) => router.dispatch(null, method, params)),
    );
}

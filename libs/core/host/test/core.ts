import { DIST, type Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as ManagedRuntime from 'effect/ManagedRuntime';
import * as TestClock from 'effect/testing/TestClock';
import { onTestFinished } from 'vitest';
import { HostConfig, PetLibrary, Router, View, hostHandlers, hostLayer } from '../src/index.ts';

/** The host reads no pets itself, so its tests hand it these. */
const fourPets = Layer.effect(
  PetLibrary,
  Effect.gen(function* () {
    const pets = ['builtin', 'bolt', 'inky', 'lottie'].map((id) => ({
      id,
      displayName: id,
      builtIn: id === 'builtin',
      broken: false,
    }));
    (yield* View).publish({ pets });
    const byId = new Map(pets.map((pet) => [pet.id, pet]));
    return { pets: () => byId, onChange: () => Effect.void };
  }),
);

/** The host without its servers, on a clock that the test moves. A feature's tests add that feature. */
export async function useCore(
  sandbox: Sandbox = useSandbox(),
  { pets = fourPets, layer = Layer.empty, handlers = Effect.succeed({}) } = {},
) {
  const machine = { platform: process.platform, home: sandbox.home, env: sandbox.env };
  const config = Layer.succeed(HostConfig, { machine, dist: DIST, integrations: [] });
  // Timers run on a steady clock, as a process's do, while the time of day can jump.
  const steady = await Effect.runPromise(Effect.scoped(TestClock.make()));
  let jump = 0;
  const now = () => steady.currentTimeMillisUnsafe() + jump;
  const clock = { ...steady, currentTimeMillisUnsafe: now, currentTimeMillis: Effect.sync(now) };
  const serve = Effect.gen(function* () {
    (yield* Router).serve({ ...(yield* hostHandlers), ...(yield* handlers) });
  });
  const runtime = ManagedRuntime.make(
    Layer.effectDiscard(serve).pipe(
      Layer.provideMerge(layer),
      Layer.provideMerge(hostLayer(pets)),
      Layer.provideMerge([config, Layer.succeed(Clock.Clock, clock)]),
    ),
  );
  onTestFinished(() => runtime.dispose());

  const [router, view] = await runtime.runPromise(
    Effect.all([Effect.service(Router), Effect.service(View)]),
  );
  const alerts: string[] = [];
  const listen = view.subscribe((message) => {
    if ('signal' in message && message.signal.kind === 'alert') alerts.push(message.signal.title);
  });
  runtime.runFork(Effect.scoped(Effect.andThen(listen, Effect.never)));

  const pass = (ms: number) => runtime.runPromise(steady.adjust(ms));

  /** Sets the time of day, and lets the host's timers come round once. */
  async function setClock(time: number) {
    jump += time - now();
    await pass(4_000);
  }

  /** Calls a method, and lets the view catch up. */
  async function call(method: string, params: object = {}) {
    const reply = await runtime.runPromise(router.dispatch(null, method, params));
    await pass(20);
    if (!reply.ok) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.result;
  }

  return {
    sandbox,
    alerts,
    pass,
    setClock,
    stop: () => runtime.dispose(),
    call,
    view: view.current,
    event: (session: string, kind: string, fields: object = {}) =>
      call('session.event', { agent: 'claude', session, kind, at: now(), ...fields }),
    /** The ids of three pets that the pool may use. */
    petIds: view
      .current()
      .pets.filter((pet) => !pet.builtIn)
      .map((pet) => pet.id)
      .slice(0, 3),
  };
}

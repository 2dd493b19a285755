import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as Layer from 'effect/Layer';
import * as Scope from 'effect/Scope';
import { expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';
import { PetMotion, View } from '../index.ts';

/** The test plays the shell: it reads `signals`, and answers through `call`. */
async function useMotion() {
  const signals = [];
  let motion, context;
  const tap = Effect.gen(function* () {
    motion = yield* PetMotion;
    context = yield* Effect.context();
    yield* (yield* View).subscribe(({ signal }) => signal && signals.push(signal));
  });
  const core = await useCore(undefined, { layer: Layer.effectDiscard(tap) });
  const run = Effect.runPromiseWith(context);

  async function startPlugin() {
    const heard = [];
    const scope = Scope.makeUnsafe();
    const driver = await run(
      Scope.provide(
        motion.driver((event) => heard.push(event.name)),
        scope,
      ),
    );
    return { ...driver, heard, stop: () => run(Scope.close(scope, Exit.void)) };
  }
  return { ...core, run, signals, startPlugin };
}

it('answers at once with no shell, and gives up on a shell that does not answer', async () => {
  const { call, pass, run, signals, startPlugin } = await useMotion();
  const plugin = await startPlugin();
  await run(plugin.move('default', { kind: 'home' }));
  const nowhere = { position: { x: 0, y: 0 }, currentAnimation: 'idle', visible: true };
  expect([await run(plugin.state('default')), signals]).toMatchObject([nowhere, []]);

  await call('shell.attach', { pid: process.pid });
  const state = run(plugin.state('default'));
  const posture = { bounds: { x: 5, y: 6, width: 7, height: 8 }, visible: false, dragging: true };
  await call('shell.answer', { question: signals.at(-1).question, posture });
  expect(await state).toMatchObject({ ...posture, position: { x: 5, y: 6 } });

  const unanswered = run(plugin.state('default'));
  await pass(1_000);
  expect(await unanswered).toMatchObject(nowhere);
});

it('asks the shell for what the running plugins want, and tells each only its own events', async () => {
  const { call, signals, startPlugin } = await useMotion();
  const [one, other] = [await startPlugin(), await startPlugin()];
  const [followCursor, physics] = [{ enabled: true }, { gravity: true }];
  one.listenTo(['idle:enter']);
  one.setHabits('default', { followCursor });
  other.listenTo(['pet:hover']);
  other.setHabits('default', { physics });
  await call('shell.attach', { pid: process.pid });
  await call('shell.event', { name: 'pet:hover', payload: { petId: 'default' } });
  await one.stop();
  await call('shell.event', { name: 'idle:enter', payload: { idleSeconds: 120 } });

  expect([one.heard, other.heard]).toEqual([[], ['pet:hover']]);
  expect(signals.map(({ orders }) => orders)).toEqual([
    { events: ['idle:enter', 'pet:hover'], habits: { default: { followCursor, physics } } },
    { events: ['pet:hover'], habits: { default: { physics } } },
  ]);
});

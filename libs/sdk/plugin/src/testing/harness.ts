import { createGuest } from '../guest/guest.ts';
import { PluginRuntime } from '../runtime/runtime.ts';
import type { PluginDefinition } from '../types/context.ts';
import type { HarnessOptions, Register, TestHarness } from '../types/testing.ts';
import { createAssertions } from './assertions.ts';
import { Driver } from './driver.ts';
import { FakeClock, toMilliseconds } from './fake-clock.ts';
import { Recorder } from './recorder.ts';
import { sampleEvent } from './sample-events.ts';
import { setupFrom } from './setup.ts';
import { MockSurroundings } from './surroundings.ts';

export function createTestHarness<Config>(
  plugin: Register<Config> | PluginDefinition<Config>,
  options: HarnessOptions = {},
): TestHarness {
  const { setup, configure } = setupFrom(options);
  const around = new MockSurroundings();
  const clock = new FakeClock(options.nowMs ?? Date.now());
  const runtime: PluginRuntime = new PluginRuntime(setup, {
    clock,
    deliver: (json) => guest.deliver(json),
    effect: (effect) => recorder.effect(effect),
    changed: () => undefined,
    sessions: () => [],
    pets: () => {
      const currentAnimation = runtime.surface().statusReaction ?? 'idle';
      return around.pets.map((pet) => ({ ...pet, currentAnimation, needsYou: 0 }));
    },
    send: around.send,
    askShell: around.askShell,
    system: around.system,
  });
  const recorder = new Recorder(runtime, setup.messages, around.history);
  const guest = createGuest(recorder.bridge);
  const register: Register<Config> =
    typeof plugin === 'function' ? plugin : (api) => api.register(plugin);
  guest.setEntry({ register });
  const driver = new Driver(clock, guest.globals);

  return {
    ctx: guest.ctx,
    calls: recorder.calls,
    clock: {
      now: () => clock.now(),
      advance: async (duration) => driver.runUntil(clock.time + toMilliseconds(duration)),
      sleep: async (duration) => driver.runUntil((clock.time += toMilliseconds(duration))),
    },
    net: { mock: (...mock) => void around.mocks.push(mock) },
    system: {
      set: (info) => void Object.assign(around.info, info),
      setMetrics: (metrics) => void Object.assign(around.metrics, metrics),
    },
    surface: () => runtime.surface(),
    start: () => driver.step(() => runtime.start()),
    stop: () => driver.step(() => runtime.stop()),
    emit: (event, payload) =>
      driver.step(() => runtime.emit(event, sampleEvent(event, payload, clock.time))),
    runCommand: (id, values) => driver.step(() => runtime.runCommand(id, values)),
    selectMenuItem: (id) => driver.step(() => runtime.selectMenuItem(id)),
    setConfig: (values) => driver.step(() => runtime.setConfig(configure(values))),
    setPets: (pets) =>
      driver.step(() => {
        around.pets = pets.map((pet) => ({ name: pet.id, visible: true, ...pet }));
        runtime.petsChanged();
      }),
    fireBubbleAction: (id, actionId) =>
      driver.step(() => runtime.answerBubble(id, { kind: 'action', actionId })),
    fireBubbleSubmit: (id, values) =>
      driver.step(() => runtime.answerBubble(id, { kind: 'submit', values })),
    dismissBubble: (id, reason = 'click') => driver.step(() => runtime.bubbles.close(id, reason)),
    ...createAssertions(recorder.calls),
  };
}

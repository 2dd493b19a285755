import { BUILT_IN_PET_ID } from '@open-pets/protocol';
import { createGuest } from '../guest/guest.ts';
import { PluginRuntime } from '../runtime/runtime.ts';
import type { PluginDefinition } from '../types/context.ts';
import type { PluginEvents } from '../types/events.ts';
import type { HarnessOptions, Register, TestHarness } from '../types/testing.ts';
import { createAssertions } from './assertions.ts';
import { Driver } from './driver.ts';
import { FakeClock, toMilliseconds } from './fake-clock.ts';
import { Recorder } from './recorder.ts';
import { setupFrom } from './setup.ts';

const petId = BUILT_IN_PET_ID;

/** What an event holds where a test does not say. */
function sampleEvents(now: number): PluginEvents {
  return {
    'pet:clicked': { petId },
    'pet:doubleClicked': { petId },
    'agent:activity': { kind: 'react', active: true, petId },
    'config:changed': {},
    'day:partChanged': { part: 'morning' },
    'session:changed': {
      id: 'claude:test',
      agent: 'claude',
      agentName: 'Claude Code',
      project: 'demo',
      state: 'idle',
      previous: null,
      activity: null,
      need: null,
      detail: null,
      context: null,
      since: now,
      petId,
    },
  };
}

export function createTestHarness<Config>(
  plugin: Register<Config> | PluginDefinition<Config>,
  options: HarnessOptions = {},
): TestHarness {
  const { setup, acceptConfig } = setupFrom(options);
  const clock = new FakeClock(options.nowMs ?? Date.now());
  const runtime: PluginRuntime = new PluginRuntime(setup, {
    clock,
    deliver: (json) => guest.deliver(json),
    effect: (effect) => recorder.effect(effect),
    changed: () => undefined,
    sessions: () => [],
    pet: () => {
      const currentAnimation = runtime.surface().statusReaction ?? 'idle';
      return { petId, currentAnimation, visible: true, needsYou: 0 };
    },
  });
  const recorder = new Recorder(runtime, setup.messages);
  const guest = createGuest(recorder.bridge);
  const register: Register<Config> =
    typeof plugin === 'function' ? plugin : (api) => api.register(plugin);
  guest.setEntry({ register });
  const driver = new Driver(clock, guest.globals);
  let { config } = setup;

  return {
    ctx: guest.ctx,
    calls: recorder.calls,
    clock: {
      now: () => clock.now(),
      advance: async (duration) => driver.runUntil(clock.time + toMilliseconds(duration)),
      sleep: async (duration) => driver.runUntil((clock.time += toMilliseconds(duration))),
    },
    surface: () => runtime.surface(),
    start: () => driver.step(() => runtime.start()),
    stop: () => driver.step(() => runtime.stop()),
    emit: (event, payload) =>
      driver.step(() => runtime.emit(event, { ...sampleEvents(clock.time)[event], ...payload })),
    runCommand: (id, values) => driver.step(() => runtime.runCommand(id, values)),
    selectMenuItem: (id) => driver.step(() => runtime.selectMenuItem(id)),
    setConfig: (values) =>
      driver.step(() => runtime.setConfig((config = acceptConfig({ ...config, ...values })))),
    fireBubbleAction: (id, actionId) =>
      driver.step(() => runtime.answerBubble(id, { kind: 'action', actionId })),
    fireBubbleSubmit: (id, values) =>
      driver.step(() => runtime.answerBubble(id, { kind: 'submit', values })),
    dismissBubble: (id, reason = 'click') => driver.step(() => runtime.bubbles.close(id, reason)),
    ...createAssertions(recorder.calls),
  };
}

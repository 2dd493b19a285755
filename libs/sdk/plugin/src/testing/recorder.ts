import type { Bridge, Reply } from '../bridge.ts';
import type { PluginEffect } from '../runtime/ports.ts';
import type { PluginRuntime } from '../runtime/runtime.ts';
import { type Messages, parseTranslated } from '../text.ts';
import type { RecordedCalls } from '../types/testing.ts';
import type { Alert } from '../types/ui.ts';

/** Listens at the bridge, and keeps a history for a test to look at. */
export class Recorder {
  readonly calls: RecordedCalls;

  constructor(
    private readonly runtime: PluginRuntime,
    private readonly messages: Messages,
    history: Pick<RecordedCalls, 'netCalls' | 'moves'>,
  ) {
    this.calls = {
      ...history,
      habits: [],
      speak: [],
      react: [],
      statusReactions: [],
      status: [],
      bubbles: [],
      alerts: [],
      toasts: [],
      sounds: [],
      notifications: [],
      logs: [],
      errors: [],
      get dismissedBubbles() {
        return this.bubbles.filter(({ dismissed }) => dismissed).map(({ handle }) => handle.id);
      },
      storage: runtime.storage.values,
      capabilities: runtime.capabilities.registered,
      get schedules() {
        return new Map(runtime.schedules.list().map((schedule) => [schedule.id, schedule]));
      },
      get commands() {
        return new Map(runtime.surface().commands.map((command) => [command.id, command]));
      },
      get menuItems() {
        return runtime.surface().menuItems;
      },
    };
  }

  readonly bridge: Bridge = (method, params) => {
    const json = this.runtime.bridge(method, params);
    const { value, error } = JSON.parse(json) as Reply;
    if (!error) this.#record(method, parseTranslated(params, this.messages) as never, value);
    else if (!this.runtime.ended) this.calls.errors.push(`${method}: ${error.message}`);
    return json;
  };

  effect(effect: PluginEffect): void {
    if (effect.kind === 'react') this.calls.react.push(effect.reaction);
    if (effect.kind === 'notify') this.calls.notifications.push(effect.notification);
    if (effect.kind === 'habits') this.calls.habits.push({ petId: effect.petId, ...effect.habits });
    if (effect.kind === 'log') this.calls.logs.push(effect.line);
    if (effect.kind === 'broken') this.calls.errors.push(effect.reason);
  }

  #record(method: string, params: never, value: unknown): void {
    const { calls } = this;
    const { status, statusReaction } = this.runtime.surface();
    switch (method) {
      case 'pet.speak':
      case 'ui.bubble':
      case 'ui.alert':
        return this.#recordBubble(String(value), params, method === 'ui.alert');
      case 'bubble.update': {
        const { id, patch } = params as { id: string; patch: Alert };
        const bubble = calls.bubbles.find(({ handle }) => handle.id === id);
        return void (bubble && Object.assign(bubble.spec, patch));
      }
      case 'pet.setStatusReaction':
        return void calls.statusReactions.push(statusReaction ?? null);
      case 'status.set':
        return void (status && calls.status.push(status));
      case 'ui.toast':
        return void calls.toasts.push(params);
      case 'audio.play':
        return void calls.sounds.push(params);
    }
  }

  #recordBubble(id: string, spec: Alert, alert: boolean): void {
    const { calls, runtime } = this;
    const bubble = {
      handle: { id },
      spec,
      get dismissed() {
        return !runtime.bubbles.views().some((open) => open.id === id);
      },
    };
    const text = spec.text ?? spec.markdown;
    calls.bubbles.push(bubble);
    if (text) calls.speak.push(text);
    if (alert) calls.alerts.push(bubble);
    if (alert && spec.sound) calls.sounds.push({ sound: spec.sound });
  }
}

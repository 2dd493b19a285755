import {
  PLUGIN_SOUNDS,
  type PluginAsset,
  type PluginSoundName,
  type PluginSurface,
  REACTIONS,
} from '@open-pets/protocol';
import * as z from 'zod';
import { oneLine } from '../text.ts';
import type { Bubbles } from './bubbles.ts';
import { accept, assetRef, resolveAsset, speakable, tone } from './params.ts';
import type { Calls, Scope } from './ports.ts';

const TOAST_MS = 4000;
const VOLUME = 0.6;
const MAX_STATUS_LENGTH = 120;

const reactSchema = z.object({ reaction: z.enum(REACTIONS) });
const restSchema = z.object({ reaction: z.enum(REACTIONS).nullable() });
const statusSchema = z.object({ text: z.string(), tone: tone.default('info') });
const toastSchema = statusSchema.extend({ durationMs: z.number().min(0).default(TOAST_MS) });
const soundSchema = z.object({
  sound: z.union([z.string(), assetRef]),
  volume: z.number().min(0).max(1).default(VOLUME),
});
const notificationSchema = z.object({
  title: z.string(),
  body: z.string().optional(),
  sound: z.boolean().optional(),
  sessionId: z.string().max(200).optional(),
});
const alertSchema = z.object({ sound: z.unknown().optional(), notify: z.unknown().optional() });

/** The ways to tell the user something that take no answer: reactions, toasts, status, sounds. */
export class Notices {
  readonly shown: Pick<PluginSurface, 'status' | 'statusReaction' | 'toasts' | 'sound'> = {
    toasts: [],
  };
  #lastId = 0;

  constructor(
    private readonly scope: Scope,
    private readonly bubbles: Bubbles,
  ) {}

  readonly calls: Calls = {
    'pet.react': (params) => {
      this.scope.need('pet:reaction');
      this.scope.spend('pet actions');
      this.scope.ports.effect({ kind: 'react', ...accept(reactSchema, params) });
    },
    'pet.setStatusReaction': (params) => {
      this.scope.need('pet:reaction');
      this.scope.spend('pet actions');
      this.shown.statusReaction = accept(restSchema, params).reaction ?? undefined;
    },
    'pet.getState': () => this.scope.ports.pet(),
    'status.set': (params) => this.#setStatus(accept(statusSchema, params)),
    'status.clear': () => this.#setStatus(undefined),
    'ui.toast': (params) => this.#toast(params),
    'ui.alert': (params) => this.#alert(params),
    'audio.play': (params) => this.#prepareSound(params)(),
    'audio.stop': () => {
      this.scope.need('audio');
      this.shown.sound = undefined;
    },
    notify: (params) => this.#prepareNotification(params)(),
  };

  #setStatus(status: PluginSurface['status']): void {
    this.scope.need('status');
    this.scope.spend('changes to what it shows');
    this.shown.status = status && {
      ...status,
      text: oneLine(status.text.slice(0, MAX_STATUS_LENGTH)),
    };
  }

  #toast(params: unknown): void {
    const { scope, shown } = this;
    scope.need('ui:toast');
    scope.spend('toasts');
    const { text, tone, durationMs } = accept(toastSchema, params);
    const toast = { id: `toast-${++this.#lastId}`, text: speakable(text), tone };
    shown.toasts = [...shown.toasts, toast];
    scope.at(scope.ports.clock.now() + Math.min(durationMs, 30_000), () => {
      shown.toasts = shown.toasts.filter((other) => other !== toast);
    });
  }

  /** Checks all three parts first, so that an alert happens whole or not at all. */
  #alert(params: unknown): string {
    const { sound, notify } = accept(alertSchema, params);
    const play = sound ? this.#prepareSound({ sound }) : undefined;
    const send = notify ? this.#prepareNotification(notify) : undefined;
    const id = this.bubbles.show(params, true);
    play?.();
    send?.();
    return id;
  }

  #prepareSound(params: unknown): () => void {
    const { scope } = this;
    scope.need('audio');
    scope.spend('sounds');
    const { sound, volume } = accept(soundSchema, params);
    const source =
      PLUGIN_SOUNDS.find((name) => name === sound) ??
      resolveAsset(scope, { kind: 'sound', name: typeof sound === 'string' ? sound : sound.name });
    return () => this.#play(source, volume);
  }

  #play(source: PluginSoundName | PluginAsset, volume: number): void {
    const id = `sound-${this.scope.ports.clock.now()}-${++this.#lastId}`;
    this.shown.sound = { id, source, volume };
  }

  #prepareNotification(params: unknown): () => void {
    this.scope.need('notify');
    this.scope.spend('notifications');
    const { title, body, sound, sessionId } = accept(notificationSchema, params);
    const notification = {
      title: speakable(title),
      body: body && speakable(body),
      sound,
      sessionId,
    };
    return () => {
      this.scope.ports.effect({ kind: 'notify', notification });
      if (sound) this.#play('chime', VOLUME);
    };
  }
}

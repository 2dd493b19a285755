import {
  PLUGIN_SOUNDS,
  type PluginAsset,
  type PluginSoundName,
  type PluginSurface,
} from '@open-pets/protocol';
import * as z from 'zod';
import { toThrown } from '../bridge.ts';
import { oneLine } from '../text.ts';
import type { Bubbles } from './bubbles.ts';
import { QuotaError } from './errors.ts';
import { accept, assetRef, speakable, tone } from './params.ts';
import type { Calls, Scope } from './scope.ts';

const TOAST_MS = 4000;
const VOLUME = 0.6;
const MAX_STATUS_LENGTH = 120;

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
const alertSchema = z.object({
  text: z.string().optional(),
  sound: z.unknown().optional(),
  notify: z.unknown().optional(),
});

/** The ways to tell the user something that take no answer: toasts, status, sounds. */
export class Notices {
  readonly shown: Pick<PluginSurface, 'status' | 'toasts' | 'sound'> = {
    toasts: [],
  };
  #lastId = 0;

  constructor(
    private readonly scope: Scope,
    private readonly bubbles: Bubbles,
  ) {}

  readonly calls: Calls = {
    'status.set': (params) => this.#setStatus(accept(statusSchema, params)),
    'status.clear': () => this.#setStatus(undefined),
    'ui.toast': (params) => this.#toast(params),
    'ui.alert': (params) => this.#alert(params),
    'audio.play': (params) => this.#sound(params),
    'audio.stop': () => {
      this.scope.need('audio');
      this.shown.sound = undefined;
    },
    notify: (params) => this.#notify(params),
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
    scope.after(Math.min(durationMs, 30_000), () => {
      shown.toasts = shown.toasts.filter((other) => other !== toast);
    });
  }

  /** A missing permission fails the whole alert. Any other fault of its extras is only logged. */
  #alert(params: unknown): string {
    const { text, sound, notify } = accept(alertSchema, params);
    if (sound) this.scope.need('audio');
    if (notify) this.scope.need('notify');
    const id = this.bubbles.show(params, true);
    if (sound) this.#tryExtra('sound', () => this.#sound({ sound }));
    if (notify) {
      this.#tryExtra('notification', () =>
        this.#notify(notify === true ? { title: text } : notify),
      );
    }
    return id;
  }

  #tryExtra(what: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof QuotaError) throw error;
      this.scope.warn(`An alert’s ${what} was refused: ${toThrown(error).message}`);
    }
  }

  #sound(params: unknown): void {
    const { scope } = this;
    scope.need('audio');
    scope.spend('sounds');
    const { sound, volume } = accept(soundSchema, params);
    const source =
      PLUGIN_SOUNDS.find((name) => name === sound) ??
      scope.asset({ kind: 'sound', name: typeof sound === 'string' ? sound : sound.name });
    this.#play(source, volume);
  }

  #play(source: PluginSoundName | PluginAsset, volume: number): void {
    const id = `sound-${this.scope.ports.clock.now()}-${++this.#lastId}`;
    this.shown.sound = { id, source, volume };
  }

  #notify(params: unknown): void {
    this.scope.need('notify');
    this.scope.spend('notifications');
    const { title, body, sound, sessionId } = accept(notificationSchema, params);
    const notification = {
      title: speakable(title),
      body: body && speakable(body),
      sound,
      sessionId,
    };
    this.scope.ports.effect({ kind: 'notify', notification });
    if (sound) this.#play('chime', VOLUME);
  }
}

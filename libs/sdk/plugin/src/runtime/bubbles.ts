import type { BubbleAnswer, PluginBubble } from '@open-pets/protocol';
import * as z from 'zod';
import type { DismissReason } from '../types/ui.ts';
import { acceptValues } from '../values.ts';
import { type BubbleSpec, drawBubble, lifetime, parseBubble } from './bubble-spec.ts';
import { Refusal } from './errors.ts';
import { accept, byId } from './params.ts';
import { hasRoom } from './quotas.ts';
import type { Calls, Scope } from './scope.ts';

interface OpenBubble {
  spec: BubbleSpec;
  view: PluginBubble;
  /** Set while it is due to time out. */
  cancelTimeout?: () => void;
}

const updateSchema = byId.extend({ patch: z.looseObject({}) });
const dismissSchema = byId.extend({ reason: z.enum(['manual', 'unpinned']) });

export class Bubbles {
  readonly #open = new Map<string, OpenBubble>();
  #lastId = 0;

  constructor(private readonly scope: Scope) {}

  readonly calls: Calls = {
    'pet.speak': (params) => this.show(params, false),
    'ui.bubble': (params) => this.show(params, false),
    'bubble.update': (params) => {
      const { id, patch } = accept(updateSchema, params);
      this.scope.spend('changes to what it shows');
      const { spec, view } = this.#find(id);
      this.#place(id, { ...spec, ...patch }, view.alert);
    },
    'bubble.dismiss': (params) => {
      const { id, reason } = accept(dismissSchema, params);
      this.close(id, reason);
    },
  };

  views(): PluginBubble[] {
    return [...this.#open.values()].map(({ view }) => view);
  }

  show(params: unknown, alert: boolean): string {
    this.scope.spend('pet actions');
    const id = `bubble-${++this.#lastId}`;
    this.#place(id, params, alert);
    return id;
  }

  answer(id: string, answer: BubbleAnswer): void {
    const { spec, view } = this.#find(id);
    const channel = `bubble:${id}`;
    if (answer.kind === 'close') return this.close(id, 'click');

    if (answer.kind === 'submit') {
      if (!view.input) throw new Error('That bubble has no input.');
      const value = acceptValues(view.input.fields, answer.values);
      this.scope.post({ channel, value: { kind: 'submit', value } });
      return this.close(id, 'manual');
    }
    const action = spec.actions.find((candidate) => candidate.id === answer.actionId);
    if (!action) throw new Error(`That bubble has no action "${answer.actionId}".`);
    this.scope.post({ channel, value: { kind: 'action', value: action.id } });
    if (action.dismissesBubble) this.close(id, 'manual');
  }

  petClicked(): void {
    for (const [id, { spec }] of this.#open) {
      if (spec.dismissOn?.includes('petClick')) this.close(id, 'click');
    }
  }

  close(id: string, reason: DismissReason): void {
    this.#open.get(id)?.cancelTimeout?.();
    if (!this.#open.delete(id)) return;
    const value = { kind: 'dismiss', value: reason };
    this.scope.post({ channel: `bubble:${id}`, value, last: true });
  }

  #find(id: string): OpenBubble {
    const bubble = this.#open.get(id);
    if (!bubble) throw new Refusal('That bubble has closed.');
    return bubble;
  }

  #place(id: string, params: unknown, alert: boolean): void {
    const { scope } = this;
    const spec = parseBubble(scope, params);
    const view = drawBubble(scope, id, spec, alert);
    for (const [otherId, other] of this.#open) {
      if (spec.pin && other.spec.pin && otherId !== id) this.close(otherId, 'replaced');
    }
    if (!this.#open.has(id)) this.#makeRoom();

    this.#open.get(id)?.cancelTimeout?.();
    const duration = lifetime(spec, view);
    const cancelTimeout =
      duration === undefined ? undefined : scope.after(duration, () => this.close(id, 'timeout'));
    this.#open.set(id, { spec, view, cancelTimeout });
  }

  /**
   * Reminders pile up while the user is away, so at the limit one is closed: the oldest that would
   * time out anyway, or else the oldest that is not pinned.
   */
  #makeRoom(): void {
    if (hasRoom('bubbles', this.#open.size)) return;
    const unpinned = [...this.#open.values()].filter(({ spec }) => !spec.pin);
    const oldest = unpinned.find(({ cancelTimeout }) => cancelTimeout) ?? unpinned[0];
    if (oldest) this.close(oldest.view.id, 'replaced');
  }
}

import { shallowRef } from 'vue';
import type { Tone } from '../design/tone.ts';

const SHORTEST_MS = 6_000;
const MS_PER_CHARACTER = 80;
const WITH_UNDO_MS = 15_000;

interface Toast {
  message: string;
  tone: Tone;
  undo?: () => unknown;
}

export const currentToast = shallowRef<Toast>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissToast(): void {
  currentToast.value = undefined;
}

/** A passing message, which stays long enough to be read. It replaces the one before. */
export function toast(message: string, tone: Tone = 'success', undo?: Toast['undo']): void {
  currentToast.value = { message, tone, undo };
  clearTimeout(timer);
  const shownMs = Math.max(undo ? WITH_UNDO_MS : SHORTEST_MS, message.length * MS_PER_CHARACTER);
  timer = setTimeout(dismissToast, shownMs);
}

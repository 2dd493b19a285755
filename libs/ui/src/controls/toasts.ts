import { shallowRef } from 'vue';
import type { Tone } from '../design/tone.ts';

const SHOWN_MS = 6_000;

export const currentToast = shallowRef<{ message: string; tone: Tone }>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissToast(): void {
  currentToast.value = undefined;
}

/** A passing message. It replaces the one before. */
export function toast(message: string, tone: Tone = 'success'): void {
  currentToast.value = { message, tone };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, SHOWN_MS);
}

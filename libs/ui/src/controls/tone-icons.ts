import { CircleCheck, CircleX, Info, Sparkles, TriangleAlert } from '@lucide/vue';
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';

export const TONE_ICONS: Record<Tone, Component> = {
  neutral: Info,
  accent: Sparkles,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleX,
};

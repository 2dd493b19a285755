import {
  Apple,
  Bell,
  Check,
  Coffee,
  Crosshair,
  Droplet,
  GitBranch,
  Heart,
  Info,
  Moon,
  Pause,
  Play,
  Puzzle,
  Sparkles,
  Star,
  Sun,
  Timer,
  TriangleAlert,
  Zap,
} from '@lucide/vue';
import type { PluginTone } from '@open-pets/protocol';
import type { Component } from 'vue';
import type { Tone } from '../design/tone.ts';

/** The icons that a plugin may name. */
export const ICONS = new Map<string, Component>([
  ['alert', TriangleAlert],
  ['bell', Bell],
  ['check', Check],
  ['coffee', Coffee],
  ['droplet', Droplet],
  ['focus', Crosshair],
  ['food', Apple],
  ['github', GitBranch],
  ['heart', Heart],
  ['info', Info],
  ['moon', Moon],
  ['pause', Pause],
  ['play', Play],
  ['plugin', Puzzle],
  ['sparkles', Sparkles],
  ['star', Star],
  ['sun', Sun],
  ['timer', Timer],
  ['zap', Zap],
]);

export const TONES: Record<PluginTone, Tone> = {
  info: 'accent',
  success: 'success',
  warning: 'warning',
  error: 'danger',
};

/** A plugin's colour names, as the nearest of ours, which are readable in both themes. */
export const COLOURS = new Map<string | undefined, Tone>([
  ['amber', 'warning'],
  ['blue', 'info'],
  ['green', 'success'],
  ['pink', 'accent'],
  ['purple', 'accent'],
  ['red', 'danger'],
  ['slate', 'neutral'],
]);

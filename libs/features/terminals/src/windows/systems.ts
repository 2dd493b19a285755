import type { Machine } from '@open-pets/protocol/paths';
import { kwinWindows } from './kwin.ts';
import { macWindows } from './macos.ts';
import { swayWindows } from './sway.ts';
import { win32Windows } from './win32.ts';
import type { Display, WindowSystem } from './window-system.ts';
import { x11Windows } from './x11.ts';

/** On Wayland this is XWayland, which has the pets but only some of the terminals. */
export function displayOf({ platform, env }: Machine): Display | undefined {
  if (platform === 'darwin') return macWindows;
  if (platform === 'win32') return win32Windows;
  return env.DISPLAY ? x11Windows(env.DISPLAY) : undefined;
}

/** The system that knows the most windows. */
export function windowSystemOf(machine: Machine): WindowSystem | undefined {
  const { env } = machine;
  if (env.SWAYSOCK) return swayWindows(env);
  const isKde = env.WAYLAND_DISPLAY && env.XDG_CURRENT_DESKTOP?.split(':').includes('KDE');
  return isKde ? kwinWindows(env) : displayOf(machine);
}

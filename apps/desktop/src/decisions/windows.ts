import { type HostView, PET_WINDOW } from '@open-pets/protocol';
import type { BrowserWindowConstructorOptions, WebPreferences } from 'electron';

/** Each window costs memory and a little CPU. The default pet's list still shows every session. */
export const MAX_PET_WINDOWS = 12;

export const TRANSPARENT = '#00000000';
export const DEFAULT_PLACE_KEY = '@default';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

export interface WindowPlan {
  petId: string;
  /** What its place is stored under. Any default pet takes over the place of the last one. */
  placeKey: string;
  /** Linux fixes this when a window is made, so a change means a new window. */
  focusable: boolean;
  /** Without a compositor nothing is transparent, so the window is cut to what is drawn in it. */
  cutOut: boolean;
}

/** A hidden pet keeps its window, since the default pet's page plays the sounds. */
export function planWindows(
  { stage, plugins }: Pick<HostView, 'stage' | 'plugins'>,
  cutOut = false,
): WindowPlan[] {
  const asksForText =
    plugins.openForm !== undefined ||
    plugins.plugins.some(({ surface }) => surface?.bubbles.some(({ input }) => input));
  return stage.slice(0, MAX_PET_WINDOWS).map(({ petId, isDefault }) => ({
    petId,
    placeKey: isDefault ? DEFAULT_PLACE_KEY : petId,
    focusable: isDefault && asksForText,
    cutOut,
  }));
}

/** A page that keeps crashing is tried less and less often. One that ran for long starts afresh. */
export function reopenDelayMs(lastDelayMs: number, livedMs: number): number {
  if (livedMs > LONGEST_RETRY_MS) return FIRST_RETRY_MS;
  return Math.min(LONGEST_RETRY_MS, Math.max(FIRST_RETRY_MS, lastDelayMs * 2));
}

function webPreferences(preload: string): WebPreferences {
  // The spelling checker would download dictionaries.
  return {
    preload,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  };
}

export function petWindowOptions(
  { focusable }: WindowPlan,
  platform: NodeJS.Platform,
  preload: string,
): BrowserWindowConstructorOptions {
  return {
    ...PET_WINDOW,
    show: false,
    transparent: true,
    backgroundColor: TRANSPARENT,
    frame: false,
    hasShadow: false,
    roundedCorners: false,
    resizable: false,
    minimizable: false,
    maximizable: false,
    fullscreenable: false,
    alwaysOnTop: true,
    skipTaskbar: true,
    // Windows may swallow a button press on a window that cannot take the focus.
    focusable: focusable || platform === 'win32',
    webPreferences: webPreferences(preload),
    ...(platform === 'darwin' && {
      type: 'panel',
      acceptFirstMouse: true,
      hiddenInMissionControl: true,
      // Lets the window's empty top pass behind the menu bar.
      enableLargerThanScreen: true,
    }),
  };
}

export function controlCenterOptions(
  icon: string,
  preload: string,
): BrowserWindowConstructorOptions {
  const size = { width: 1040, height: 720, minWidth: 380, minHeight: 420 };
  // A partition of its own keeps it out of the pets' renderer, so closing it frees its memory.
  const preferences = { ...webPreferences(preload), partition: 'control-center' };
  return { ...size, icon, title: 'OpenPets', show: false, webPreferences: preferences };
}

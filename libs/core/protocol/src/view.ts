import type { Rect } from './desktop.ts';
import type { Language } from './languages.ts';
import type { LinkView } from './links.ts';
import type { MotionSignal } from './motion.ts';
import type { InstallProgress, PetInfo } from './pets.ts';
import type { PluginsView } from './plugins.ts';
import type { Reaction } from './reactions.ts';
import type { RemoteView } from './remote.ts';
import type { SessionRow } from './sessions.ts';
import type { Settings } from './settings.ts';
import type { Page } from './status.ts';

export interface Bubble {
  text?: string;
  /** The image is at `GET /api/files/media/<id>`. */
  media?: { id: string; clickUrl?: string };
}

/** One pet on screen. */
export interface PetView {
  petId: string;
  isDefault: boolean;
  /** Asked for with `--pet`, as opposed to handed out by the pool. */
  requested: boolean;
  reaction: Reaction;
  /** Changes when a one-shot animation should play again. */
  cue: number;
  bubble: Bubble | null;
  /** How many of its sessions wait for the user. */
  needsYou: number;
  /** Highest state first. */
  sessionIds: string[];
  /** Nothing to show, and "hide when idle" is on. */
  hidden: boolean;
}

/** Something that the user should know about the host itself. */
export interface Problem {
  id: string;
  message: string;
}

/** All that a page shows. The host sends the whole of it, then each part that changes. */
export interface HostView {
  sessions: SessionRow[];
  /** The default pet first. */
  stage: PetView[];
  settings: Settings;
  /** What the setting `language` comes to, so that every surface speaks the same one. */
  language: Language;
  pets: PetInfo[];
  installs: InstallProgress[];
  /** The terminal window that each confined pet must stay inside. */
  confinement: Record<string, Rect>;
  links: LinkView[];
  remote: RemoteView;
  plugins: PluginsView;
  problems: Problem[];
}

/** Something that happens once. The host has already applied the user's alert settings. */
export type HostSignal =
  | {
      kind: 'alert';
      tone: 'waiting' | 'done' | 'failed' | 'notice';
      title: string;
      body: string;
      sessionId?: string;
      notify: boolean;
      sound: boolean;
    }
  | { kind: 'show'; page: Page }
  | { kind: 'reset-position' }
  | MotionSignal;

/** One line of `GET /api/events`. */
export type HostMessage = { view: Partial<HostView> } | { signal: HostSignal };

/** Carries the per-run secret on every API call. */
export const SECRET_HEADER = 'x-openpets-secret';

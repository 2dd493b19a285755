import type { PluginValues, Reaction, SessionRow, SessionState } from '@open-pets/protocol';

export type DayPart = 'morning' | 'afternoon' | 'evening' | 'night';

export interface PluginSession extends SessionRow {
  /** The user wants no alert for it now: it is muted, or "do not disturb" is on. */
  silenced: boolean;
}

export interface SessionChanged extends Omit<PluginSession, 'state'> {
  state: SessionState | 'ended';
  /** `null` for a session that the plugin has not heard of before. */
  previous: SessionState | null;
}

type Nothing = Record<never, never>;

export interface PluginEvents {
  'pet:clicked': { petId: string };
  'pet:doubleClicked': { petId: string };
  /** `active` is true while the agent works. */
  'agent:activity': { kind: 'react' | 'say'; reaction?: Reaction; active: boolean; petId: string };
  /** A new listener first hears of every session that is already there. */
  'session:changed': SessionChanged;
  'config:changed': PluginValues;
  'day:partChanged': { part: DayPart };
  online: Nothing;
  offline: Nothing;

  // Only the desktop app notices the rest. In a browser they never come.
  'pet:hover': { petId: string };
  'pet:dragStart': { petId: string };
  'pet:dragEnd': { petId: string };
  'idle:enter': { idleSeconds: number };
  'idle:exit': { idleSeconds: number };
  'screen:locked': Nothing;
  'screen:unlocked': Nothing;
  'power:charging': { charging: boolean };
  'power:battery-low': { percent?: number };
  'display:changed': { displays: number };
}

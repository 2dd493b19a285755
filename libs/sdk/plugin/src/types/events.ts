import type { PluginValues, Reaction, SessionRow, SessionState } from '@open-pets/protocol';

export type DayPart = 'morning' | 'afternoon' | 'evening' | 'night';

export interface SessionChanged extends Omit<SessionRow, 'state'> {
  state: SessionState | 'ended';
  /** `null` for a session that the plugin has not heard of before. */
  previous: SessionState | null;
}

export interface PluginEvents {
  'pet:clicked': { petId: string };
  'pet:doubleClicked': { petId: string };
  /** `active` is true while the agent works. */
  'agent:activity': { kind: 'react' | 'say'; reaction?: Reaction; active: boolean; petId: string };
  /** A new listener first hears of every session that is already there. */
  'session:changed': SessionChanged;
  'config:changed': PluginValues;
  'day:partChanged': { part: DayPart };
}

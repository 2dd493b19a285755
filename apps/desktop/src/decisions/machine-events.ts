// The events that come from comparing one look at the machine with the look before it.
import type { ShellEvent } from '@open-pets/protocol';

export const AWAY_AFTER_SECONDS = 120;
const LOW_PERCENT = 20;

export interface Battery {
  percent: number;
  charging: boolean;
}

/** Both readings are seconds since the last input. */
export function idleEvent(before: number | undefined, now: number): ShellEvent | undefined {
  const wasAway = before !== undefined && before >= AWAY_AFTER_SECONDS;
  const isAway = now >= AWAY_AFTER_SECONDS;
  if (wasAway === isAway) return undefined;
  return wasAway
    ? { name: 'idle:exit', payload: { idleSeconds: before } }
    : { name: 'idle:enter', payload: { idleSeconds: now } };
}

const isLow = (battery?: Battery): battery is Battery =>
  battery !== undefined && !battery.charging && battery.percent <= LOW_PERCENT;

export function batteryEvent(before?: Battery, now?: Battery): ShellEvent | undefined {
  if (isLow(before) || !isLow(now)) return undefined;
  return { name: 'power:battery-low', payload: { percent: now.percent } };
}

import { t } from '../language/translate.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** How long ago `since` was, and the epoch time at which that text next changes. */
export function elapsed(since: number, now: number): { text: string; until: number } {
  // Counting from a whole second makes every clock tick together, on a beat of the pets.
  const start = Math.ceil(since / SECOND) * SECOND;
  const span = Math.max(0, now - start);
  const count = (unit: number): number => Math.floor(span / unit);
  const nextWhole = (unit: number): number => start + (count(unit) + 1) * unit;

  if (span < MINUTE) {
    // Every tick is a paint, and the exact second soon stops mattering.
    const step = span < 10 * SECOND ? 1 : 5;
    const seconds = count(step * SECOND) * step;
    return { text: t('sessions.age.seconds', { seconds }), until: nextWhole(step * SECOND) };
  }
  const parts = { days: count(DAY), hours: count(HOUR) % 24, minutes: count(MINUTE) % 60 };
  if (span < HOUR) return { text: t('sessions.age.minutes', parts), until: nextWhole(MINUTE) };
  if (span < DAY) return { text: t('sessions.age.hours', parts), until: nextWhole(MINUTE) };
  return { text: t('sessions.age.days', parts), until: nextWhole(HOUR) };
}

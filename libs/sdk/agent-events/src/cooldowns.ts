import type { Reaction, SpeechCategory } from '@open-pets/protocol';

export type CooldownKey = `speech:${SpeechCategory}` | `reaction:${Reaction}`;

/** When each line or animation last played. It holds nothing but these keys and times. */
export type CooldownLog = Partial<Record<CooldownKey, number>>;

function cooldownMs(key: CooldownKey): number {
  if (key === 'speech:permission' || key === 'speech:question') return 3_000;
  return key.startsWith('speech:') ? 20_000 : 10_000;
}

/** True when `key` played too recently. Otherwise notes in `log` that it plays now. */
export function coolingDown(log: CooldownLog, key: CooldownKey, now: number): boolean {
  const last = log[key];
  // A time in the future means that the clock was set back, which must not silence the pet.
  if (last !== undefined && last <= now && now - last < cooldownMs(key)) return true;
  log[key] = now;
  return false;
}

import type { SpeechCategory } from '@open-pets/protocol';

export const SPEECH_POOLS: Readonly<Record<SpeechCategory, readonly [string, ...string[]]>> = {
  thinking: ['Thinking it through', 'Let me check', 'On it', 'Working it out'],
  success: ['Done', 'That worked', 'All set', 'Nice, finished'],
  error: ['Something failed', 'Needs another look', 'Hit a snag', 'Not quite there'],
  permission: ['Approval needed'],
  question: ['Question for you'],
};

export function pickHookSpeech(category: SpeechCategory, random = Math.random): string {
  const pool = SPEECH_POOLS[category];
  return pool[Math.floor(random() * pool.length)] ?? pool[0];
}

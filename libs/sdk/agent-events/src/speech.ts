import { UNPRINTABLE } from './labels.ts';
import {
  looksLikeAddress,
  looksLikeCode,
  looksLikePath,
  looksLikeSecret,
} from './speech-shapes.ts';

/** In UTF-16 units after trimming, as protocol version 1 counts. */
export const MAX_SPEECH_LENGTH = 140;

const REASONS = {
  empty: 'The message is empty.',
  length: `The message is longer than ${MAX_SPEECH_LENGTH} characters.`,
  control: 'The message must be one line with no control characters.',
  secret: 'The message looks like it holds a key, a password or a private number.',
  address: 'The message looks like it holds a link or an address.',
  code: 'The message looks like code.',
  path: 'The message looks like it holds a file path.',
} as const;

export type SpeechFault = keyof typeof REASONS;

/** `reason` never repeats any of the message. */
export type SpeechCheck =
  { ok: true; message: string } | { ok: false; fault: SpeechFault; reason: string };

function findFault(message: string): SpeechFault | undefined {
  if (message.length > MAX_SPEECH_LENGTH) return 'length';
  if (message.search(UNPRINTABLE) >= 0) return 'control';

  // Invisible and full-width characters must not disguise a shape.
  const plain = message.normalize('NFKC').replace(/\p{Cf}/gu, '');
  if (plain.trim() === '') return 'empty';
  if (looksLikeSecret(plain)) return 'secret';
  if (looksLikeAddress(plain)) return 'address';
  if (looksLikeCode(plain)) return 'code';
  if (looksLikePath(plain)) return 'path';
  return undefined;
}

/** The one rule for every line that a pet says. It judges by shape, never by a word alone. */
export function checkSpeech(text: string): SpeechCheck {
  const message = text.trim();
  const fault = findFault(message);
  return fault ? { ok: false, fault, reason: REASONS[fault] } : { ok: true, message };
}

/** Returns the trimmed line, or throws with the reason. */
export function validateHookSpeech(text: string): string {
  const check = checkSpeech(text);
  if (!check.ok) throw new Error(check.reason);
  return check.message;
}

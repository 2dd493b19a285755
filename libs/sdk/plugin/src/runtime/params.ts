import { MAX_SPEECH_LENGTH, checkSpeech } from '@open-pets/agent-events';
import { PLUGIN_TONES } from '@open-pets/protocol';
import * as z from 'zod';
import { check, describeProblems } from '../problems.ts';
import { Refusal } from './errors.ts';

export function accept<Value>(schema: z.ZodType<Value>, params: unknown): Value {
  const checked = check(schema, params);
  if (!checked.problems) return checked.value;
  throw new TypeError(describeProblems(checked.problems).replaceAll('$.', ''));
}

/** Plain text keeps the rules of an agent's speech. */
export function speakable(text: string): string {
  const checked = checkSpeech(text);
  if (!checked.ok) throw new Refusal(checked.reason);
  return checked.message;
}

/** Longer text is free of the speech rules, but words that look like secrets are replaced. */
export function redactSecrets(text: string): string {
  return text.replace(/\S+/g, (word) => {
    const checked = checkSpeech(word.slice(0, MAX_SPEECH_LENGTH));
    return !checked.ok && checked.fault === 'secret' ? '[redacted]' : word;
  });
}

export const byId = z.object({ id: z.string() });
export const tone = z.enum(PLUGIN_TONES);
export const assetRef = z.object({
  kind: z.enum(['icon', 'image', 'svg', 'sprite', 'sound']),
  name: z.string(),
});

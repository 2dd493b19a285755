import { checkSpeech } from '@open-pets/agent-events';
import { listIn, objectIn } from '@open-pets/client/in-process';

const MAX_SEARCHED_LENGTH = 4_096;
const MARKED_LINE = /^[ \t]*[⏵▶]\uFE0F?(.+)/mu;
/** Whole words only: half of a key would no longer look like one to the speech rules. */
const FIRST_WORDS = /^.{1,100}(?=\s|$)/u;

function textOf(message: unknown): string {
  const blocks = listIn(objectIn(message).content);
  const text = blocks.find(({ type }) => type === 'text')?.text;
  return typeof text === 'string' ? text : '';
}

/** The line that the model marked as its status near the top of a message, if a pet may say it. */
export function statusLineIn(message: unknown): string | undefined {
  const line = MARKED_LINE.exec(textOf(message).slice(0, MAX_SEARCHED_LENGTH))?.[1] ?? '';
  const check = checkSpeech(FIRST_WORDS.exec(line.replaceAll('**', '').trim())?.[0] ?? '');
  return check.ok ? check.message : undefined;
}

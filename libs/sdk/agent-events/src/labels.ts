import { MAX_NAME_LENGTH } from '@open-pets/protocol';

/** Controls, line separators, direction overrides and halves of a surrogate pair. */
// eslint-disable-next-line no-control-regex -- A hook would spend half a millisecond on \p{Cc}.
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]/gu;

/** Anything but spaces, joiners, fillers, variation selectors and tags, which draw nothing alone. */
const VISIBLE =
  // eslint-disable-next-line no-misleading-character-class -- Each of them is meant alone.
  /[^\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\uffa0\u{e0000}-\u{e0fff}]/u;

/** Makes a name safe to print on one line of a terminal, and bounds it. One that shows nothing is none. */
export function cleanLabel(label: string): string {
  const clean = label.slice(0, MAX_NAME_LENGTH).replace(UNPRINTABLE, '\ufffd').trim();
  return VISIBLE.test(clean) ? clean : '';
}

/** The last name of a folder: the only part of a path that ever leaves the agent's side. */
export function projectName(folder: unknown): string | undefined {
  if (typeof folder !== 'string') return undefined;
  const name = folder.split(/[\\/]/).findLast((part) => part !== '');
  return (name && cleanLabel(name)) || undefined;
}

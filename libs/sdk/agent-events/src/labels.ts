import { MAX_NAME_LENGTH } from '@open-pets/protocol';

/** Controls, line separators, direction overrides and halves of a surrogate pair. */
// eslint-disable-next-line no-control-regex -- A hook would spend half a millisecond on \p{Cc}.
export const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]/gu;

/** Makes a name safe to print on one line of a terminal, and bounds it. */
export function cleanLabel(label: string): string {
  return label.slice(0, MAX_NAME_LENGTH).replace(UNPRINTABLE, '\ufffd').trim();
}

/** The last name of a folder: the only part of a path that ever leaves the agent's side. */
export function projectName(folder: unknown): string | undefined {
  if (typeof folder !== 'string') return undefined;
  const name = folder.split(/[\\/]/).findLast((part) => part !== '');
  return (name && cleanLabel(name)) || undefined;
}

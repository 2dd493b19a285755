import { UNPRINTABLE } from '@open-pets/agent-events';

/** Text from a pack or a catalog as one printable line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  return [...text.replace(UNPRINTABLE, ' ').trim()].slice(0, limit).join('');
}

export const MAX_NAME = 80;
export const MAX_DESCRIPTION = 500;

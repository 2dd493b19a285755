/** Controls, line breaks and direction overrides, which could redraw a terminal or disguise a name. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/** Text from a pack or a catalog as one printable line of at most `limit` characters. */
export function oneLine(text: string, limit: number): string {
  return [...text.replace(UNPRINTABLE, ' ').trim()].slice(0, limit).join('');
}

export const MAX_NAME = 80;
export const MAX_DESCRIPTION = 500;

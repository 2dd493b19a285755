import { UNPRINTABLE } from '@open-pets/agent-events';
import { shortenLabel } from '@open-pets/protocol';
import stringWidth from 'string-width';

const STYLES = { bold: '1', dim: '2', red: '31', green: '32', attention: '1;33', cyan: '36' };

export type Style = keyof typeof STYLES;

const graphemes = new Intl.Segmenter();

export const printable = (text: string): string => text.replace(UNPRINTABLE, '\ufffd');

export function styled(text: string, style: Style | undefined, colourDepth: number): string {
  return style && colourDepth > 1 ? `\x1b[${STYLES[style]}m${text}\x1b[m` : text;
}

/** Plain text in exactly `columns` cells, cut with an ellipsis or filled with spaces. */
export function fit(text: string, columns: number): string {
  if (columns <= 0) return '';
  let shown = printable(text);
  if (stringWidth(shown) > columns) {
    let room = columns - 1;
    const kept = [...graphemes.segment(shown)]
      .map(({ segment }) => segment)
      .filter((segment) => (room -= stringWidth(segment)) >= 0);
    shown = `${kept.join('')}…`;
  }
  return shown + ' '.repeat(columns - stringWidth(shown));
}

/** Like `fit`, but what it cuts is what the label shares with the others. */
export function fitLabel(label: string, labels: readonly string[], columns: number): string {
  return fit(
    shortenLabel(label, labels, (text) => stringWidth(text) <= columns),
    columns,
  );
}

export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(printable(text))));
}

/** Breaks text at spaces. A word that is longer than a line is left for `fit` to cut. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

import { InvalidFile } from '../errors.ts';
import { lineAt, lineBreakOf, splice, withoutPrefix, withoutSuffix } from './text.ts';

/** A marker counts only on a line of its own, so prose may mention one. */
export interface Markers {
  start: string;
  end: string;
}

interface Span {
  start: number;
  end: number;
}

function findBlock(path: string, text: string, markers: Markers): Span | undefined {
  const refuse = (offset: number, problem: string): InvalidFile =>
    new InvalidFile({
      reason: 'markers',
      path,
      line: lineAt(text, offset),
      problem,
      remedy: `Leave one ${markers.start} line followed by one ${markers.end} line, or neither.`,
    });

  let start: number | undefined;
  let end: number | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const content = line.trim();
    if (content === markers.start) {
      if (start !== undefined) throw refuse(index, 'This is a second start marker.');
      start = index;
    } else if (content === markers.end) {
      if (start === undefined || end !== undefined) {
        throw refuse(index, 'This end marker has no start marker.');
      }
      end = index + line.length;
    }
  }
  if (start === undefined) return undefined;
  if (end === undefined) throw refuse(start, 'This start marker has no end marker.');
  return { start, end };
}

/** The lines between the markers, joined by `\n`. */
export function readBlock(path: string, text: string, markers: Markers): string | undefined {
  const span = findBlock(path, text, markers);
  if (!span) return undefined;
  const lines = text.slice(span.start, span.end).split(/\r\n|\n|\r/);
  return lines.slice(1, -1).join('\n');
}

/** A new block goes last, after an empty line, and ends in a line break only if the text did. */
export function setBlock(path: string, text: string, markers: Markers, body: string): string {
  const content = body.trimEnd();
  if (readBlock(path, text, markers) === content) return text;

  const eol = lineBreakOf(text);
  const block = [markers.start, ...content.split('\n'), markers.end].join(eol);
  const span = findBlock(path, text, markers);
  if (span) return splice(text, span.start, span.end, block);
  if (text === '') return block + eol;
  return text.endsWith('\n') ? text + eol + block + eol : text + eol + eol + block;
}

/** The exact reverse of adding a block. */
export function removeBlock(path: string, text: string, markers: Markers): string {
  const span = findBlock(path, text, markers);
  if (!span) return text;

  const eol = lineBreakOf(text);
  const before = text.slice(0, span.start);
  const after = text.slice(span.end);
  if (after === '' && before.endsWith(eol + eol)) return withoutSuffix(before, eol + eol);
  const spaced = before.endsWith(`\n${eol}`) || before.endsWith(eol + eol);
  return (spaced ? withoutSuffix(before, eol) : before) + withoutPrefix(after, lineBreakOf(after));
}

import { type StructuredPatchHunk, structuredPatch } from 'diff';

const CONTEXT_LINES = 3;
/** Past this many changed lines, working out the shortest diff takes too long to be worth it. */
const MAX_CHANGED_LINES = 2_000;
/** A file on one line would otherwise fill the screen and bury the change. */
const MAX_UNCHANGED_RUN = 300;

function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function commonEnd(a: string, b: string, limit: number): number {
  let length = 0;
  while (length < limit && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

function shortenLongLines(text: string): string {
  const half = MAX_UNCHANGED_RUN / 2;
  return text.replace(/[^\n]+/g, (line) =>
    line.length > MAX_UNCHANGED_RUN ? `${line.slice(0, half)} … ${line.slice(-half)}` : line,
  );
}

/** Shortens long lines in the parts that both texts start and end with. */
function abridge(before: string, after: string): [string, string] {
  const start = commonStart(before, after);
  const end = commonEnd(before, after, Math.min(before.length, after.length) - start);
  const head = shortenLongLines(before.slice(0, start));
  const tail = shortenLongLines(before.slice(before.length - end));
  const around = (text: string): string => head + text.slice(start, text.length - end) + tail;
  return [around(before), around(after)];
}

function formatHunk(hunk: StructuredPatchHunk): string[] {
  const range = (start: number, count: number): string => `${count ? start : start - 1},${count}`;
  const { oldStart, oldLines, newStart, newLines } = hunk;
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...hunk.lines];
}

/** The hunks of a unified diff, with nothing in them that a terminal would act on. */
export function unifiedDiff(before: string, after: string): string {
  const patch = structuredPatch('', '', ...abridge(before, after), undefined, undefined, {
    context: CONTEXT_LINES,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!patch) return `More than ${MAX_CHANGED_LINES} lines change.`;
  if (patch.hunks.length === 0 && before !== '') return 'Only redacted values change.';
  return patch.hunks
    .flatMap(formatHunk)
    .map((line) => line.replace(/[\r\uFEFF]/g, '').replace(/(?!\t)[\p{Cc}\p{Bidi_C}]/gu, '\uFFFD'))
    .join('\n');
}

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

/** The hunk's lines are the file's own, so each is replaced by the same line of the outline. */
function formatHunk(hunk: StructuredPatchHunk, before: string[], after: string[]): string[] {
  const range = (start: number, count: number): string => `${count ? start : start - 1},${count}`;
  const { oldStart, oldLines, newStart, newLines } = hunk;
  let [oldIndex, newIndex] = [oldStart - 1, newStart - 1];
  const lines = hunk.lines.map((line) => {
    if (line.startsWith('-')) return `-${before[oldIndex++]}`;
    if (line.startsWith('+')) return `+${after[newIndex++]}`;
    if (!line.startsWith(' ')) return line;
    oldIndex++;
    return ` ${after[newIndex++]}`;
  });
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines];
}

/** A file's text, which is compared, and its outline, which has the same lines and is shown. */
interface Version {
  text: string;
  outline: string;
}

/** The hunks of a unified diff, with nothing in them that a terminal would act on. */
export function unifiedDiff(before: Version, after: Version): string {
  const patch = structuredPatch('', '', before.text, after.text, undefined, undefined, {
    context: CONTEXT_LINES,
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!patch) return `More than ${MAX_CHANGED_LINES} lines change.`;
  const [shownBefore, shownAfter] = abridge(before.outline, after.outline);
  const [oldLines, newLines] = [shownBefore.split('\n'), shownAfter.split('\n')];
  return patch.hunks
    .flatMap((hunk) => formatHunk(hunk, oldLines, newLines))
    .map((line) => line.replace(/[\r\uFEFF]/g, '').replace(/(?!\t)[\p{Cc}\p{Bidi_C}]/gu, '\uFFFD'))
    .join('\n');
}

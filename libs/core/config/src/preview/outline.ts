// A file as a preview shows it: keys, structure and our own values. Each line keeps its place.
import { visit } from 'jsonc-parser';
import { contentOf, nameOf, parseToml } from '../edit/toml-parse.ts';
import { redactText } from './redact.ts';

export const HIDDEN = '…';

export type IsShown = (value: string) => boolean;

/** A stretch of the text, and what is shown in its place. */
type Cover = [start: number, end: number, shown: string];

/** Whether a key is safe to show. People also use addresses, commands and tokens as keys. */
function isName(key: string): boolean {
  return /^[\p{L}\p{N}_$@./ -]{0,48}$/u.test(key) && redactText(key) === key;
}

/** `covers` are in order. */
function covered(text: string, covers: readonly Cover[]): string {
  let result = '';
  let reached = 0;
  for (const [start, end, shown] of covers) {
    const lineBreaks = text.slice(start, end).replace(/[^\n]+/g, '');
    result += text.slice(reached, start) + shown + lineBreaks;
    reached = end;
  }
  return result + text.slice(reached);
}

export function outlineJson(text: string, isShown: IsShown): string {
  const covers: Cover[] = [];
  const cover = (offset: number, length: number, shown: string): void =>
    void covers.push([offset, offset + length, shown]);
  visit(
    text,
    {
      onComment: (offset, length) =>
        cover(offset, length, text[offset + 1] === '/' ? `// ${HIDDEN}` : `/* ${HIDDEN} */`),
      onObjectProperty: (key, offset, length) => {
        if (!isName(key)) cover(offset, length, `"${HIDDEN}"`);
      },
      onLiteralValue: (value: unknown, offset, length) => {
        if (isShown(String(value))) return;
        cover(offset, length, typeof value === 'string' ? `"${HIDDEN}"` : HIDDEN);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return covered(text, covers);
}

export function outlineToml(text: string, isShown: IsShown): string {
  const { ast, definitions } = parseToml('', text);
  const covers = ast.comments.map(({ range }): Cover => [...range, `# ${HIDDEN}`]);
  for (const definition of definitions) {
    const { node } = definition;
    for (const key of 'key' in node ? node.key.keys : []) {
      if (!isName(nameOf(key))) covers.push([...key.range, `"${HIDDEN}"`]);
    }
    const content = contentOf(definition);
    if (content?.type !== 'TOMLValue' || isShown(String(content.value))) continue;
    covers.push([...content.range, content.kind === 'string' ? `"${HIDDEN}"` : HIDDEN]);
  }
  return covered(
    text,
    covers.sort(([a], [b]) => a - b),
  );
}

export function outlineText(text: string, isShown: IsShown): string {
  return text.replace(/[^\r\n]+/g, (line) => (isShown(line) ? line : HIDDEN));
}

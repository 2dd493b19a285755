// Where the commas and white space go. Removing a member is the exact reverse of appending it.
import type { Node } from 'jsonc-parser';
import { type Token, tokensIn } from './json-parse.ts';
import { isBlank, lineBreakOf } from './text.ts';

export interface Edit {
  start: number;
  end: number;
  insert?: string;
}

export interface Style {
  eol: string;
  /** One level of indentation. Absent in a file that is all on one line. */
  unit?: string;
}

export const endOf = (node: Node): number => node.offset + node.length;

export const membersOf = (container: Node): Node[] => container.children ?? [];

/** Everything between a container's brackets. */
export function insideOf(container: Node): Edit {
  return { start: container.offset + 1, end: endOf(container) - 1 };
}

/** The white space in a container that holds nothing else, not even a comment. */
export function blankInside(text: string, container: Node): string | undefined {
  const { start, end } = insideOf(container);
  const inside = text.slice(start, end);
  return isBlank(inside) ? inside : undefined;
}

function skipBack(text: string, offset: number, characters: string): number {
  while (offset > 0 && characters.includes(text.charAt(offset - 1))) offset--;
  return offset;
}

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return /^[ \t]*/.exec(line.slice(line.lastIndexOf('\r') + 1))?.[0] ?? '';
}

function startsLine(text: string, offset: number): boolean {
  return /[\r\n]/.test(text.charAt(skipBack(text, offset, ' \t') - 1));
}

export function styleOf(text: string, root: Node | undefined): Style {
  const eol = lineBreakOf(text);
  if (!root || membersOf(root).length === 0) return { eol, unit: '  ' };
  if (!/[\r\n]/.test(text.slice(root.offset, endOf(root)))) return { eol };
  const first = membersOf(root).find((member) => startsLine(text, member.offset));
  return { eol, unit: (first && indentAt(text, first.offset)) || '  ' };
}

/** Without an `indent`, the value goes on one line. */
function render(value: unknown, { eol, unit }: Style, indent?: string): string {
  if (indent === undefined || unit === undefined) return JSON.stringify(value);
  return JSON.stringify(value, null, unit).replaceAll('\n', eol + indent);
}

export function replaceValue(text: string, style: Style, node: Node, value: unknown): Edit {
  const member = node.parent?.type === 'property' ? node.parent : node;
  const indent = startsLine(text, member.offset) ? indentAt(text, member.offset) : undefined;
  return { start: node.offset, end: endOf(node), insert: render(value, style, indent) };
}

/** The commas and comments between two neighbours; either may be the container's bracket. */
function between(text: string, container: Node, left?: Node, right?: Node): Token[] {
  const inside = insideOf(container);
  return [...tokensIn(text, left ? endOf(left) : inside.start, right?.offset ?? inside.end)];
}

const isComma = (token: Token): boolean => token.lead === ',';

/** Adds a last member, after any comments, so that each stays with what it was written beside. */
export function appendMember(
  text: string,
  style: Style,
  container: Node,
  key: string | undefined,
  value: unknown,
): Edit[] {
  const member = (indent?: string): string => {
    const label = key === undefined ? '' : `${JSON.stringify(key)}:${style.unit ? ' ' : ''}`;
    return label + render(value, style, indent);
  };
  const outer = indentAt(text, container.offset);
  const inner = outer + (style.unit ?? '');
  const last = membersOf(container).at(-1);
  const tail = between(text, container, last);
  const start = tail.at(-1)?.end ?? (last && endOf(last));
  if (start === undefined) {
    const lines = style.eol + inner + member(inner) + style.eol + outer;
    return [{ ...insideOf(container), insert: style.unit ? lines : member() }];
  }

  let insert = (style.unit ? ' ' : '') + member();
  const ownLine = last && startsLine(text, last.offset);
  const closing = tail.at(-1);
  if (ownLine || (closing && (closing.lead === '//' || startsLine(text, closing.start)))) {
    const indent = ownLine ? indentAt(text, last.offset) : inner;
    insert = style.eol + indent + member(indent);
  }
  if (tail.some(isComma)) return [{ start, end: start, insert: `${insert},` }];
  const comma = last ? [{ start: endOf(last), end: endOf(last), insert: ',' }] : [];
  return [...comma, { start, end: start, insert }];
}

/** Takes out one member and one comma. Comments around it stay. */
export function removeMember(text: string, container: Node, member: Node): Edit[] {
  const members = membersOf(container);
  const index = members.indexOf(member);
  const ahead = between(text, container, members[index - 1], member);
  const behind = between(text, container, member, members[index + 1]);
  const comma = behind.find(isComma) ?? ahead.find(isComma);
  const adjoins = comma?.start === endOf(member);

  const end = adjoins ? comma.end : endOf(member);
  const gap = /^[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;
  const next = text.charAt(end + gap);
  const afterLineComment = ahead.at(-1)?.lead === '//';
  // What follows on the same line takes the member's place; otherwise the member's line goes too.
  const takesPlace = !'\r\n'.includes(next) && (afterLineComment || !'}]'.includes(next));
  const previous = members[index - 1];
  const previousEnd = ahead.at(-1)?.end ?? (previous ? endOf(previous) : container.offset + 1);
  const cut = takesPlace ? { start: member.offset, end: end + gap } : { start: previousEnd, end };
  if (afterLineComment && !takesPlace) cut.end += gap;
  return comma && !adjoins ? [cut, comma].sort((a, b) => a.start - b.start) : [cut];
}

import { type Node, parseTree } from 'jsonc-parser';
import { type Edit, endOf, insideOf, membersOf } from './json-layout.ts';

type Writable = { -readonly [Key in keyof Node]: Node[Key] };

function shift(node: Writable, by: number): void {
  node.offset += by;
  if (node.children) for (const child of node.children) shift(child, by);
}

/** The members in a stretch of a container. The parser passes over a stray comma at either end. */
function membersIn(text: string, container: Node, start: number, end: number): Node[] {
  const stretch = text.slice(start, end);
  const enclosed = container.type === 'object' ? `{${stretch}}` : `[${stretch}]`;
  const members: Writable[] = parseTree(enclosed, [], { allowTrailingComma: true })?.children ?? [];
  for (const member of members) {
    shift(member, start - 1);
    member.parent = container;
  }
  return members;
}

/**
 * Brings the tree up to date with `text`, which `edits` within `container` have led to. Only the
 * members that they touch are parsed again, so a dozen edits to a large file cost about one parse.
 */
export function refresh(text: string, container: Writable, edits: readonly Edit[]): void {
  const growth = edits.reduce(
    (sum, { start, end, insert = '' }) => sum + insert.length - (end - start),
    0,
  );
  const ahead = membersOf(container).filter((each) =>
    edits.every(({ start }) => endOf(each) <= start),
  );
  const behind = membersOf(container).filter((each) =>
    edits.every(({ end }) => each.offset >= end),
  );
  const inside = insideOf(container);
  const last = ahead.at(-1);
  const start = last ? endOf(last) : inside.start;
  const end = (behind[0]?.offset ?? inside.end) + growth;
  for (const member of behind) shift(member, growth);
  container.children = [...ahead, ...membersIn(text, container, start, end), ...behind];

  for (let node: Writable | undefined = container; node; node = node.parent) {
    node.length += growth;
    const siblings = node.parent ? membersOf(node.parent) : [];
    for (const later of siblings.slice(siblings.indexOf(node) + 1)) shift(later, growth);
  }
}

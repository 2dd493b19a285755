import { type Node, parseTree } from 'jsonc-parser';
import { endOf, membersOf } from './json-layout.ts';

function shift(node: Node, by: number): void {
  Object.assign(node, { offset: node.offset + by });
  for (const child of membersOf(node)) shift(child, by);
}

/**
 * Brings the tree up to date after an edit within `container` made the text longer by `growth`.
 * Only that container is parsed again, so that a dozen edits to a large file cost about one parse.
 */
export function refresh(text: string, container: Node, growth: number): void {
  const edited = text.slice(container.offset, endOf(container) + growth);
  const children = parseTree(edited, [], { allowTrailingComma: true })?.children ?? [];
  for (const child of children) {
    shift(child, container.offset);
    Object.assign(child, { parent: container });
  }
  Object.assign(container, { children });

  for (let node: Node | undefined = container; node; node = node.parent) {
    Object.assign(node, { length: node.length + growth });
    const siblings = node.parent ? membersOf(node.parent) : [];
    for (const later of siblings.slice(siblings.indexOf(node) + 1)) shift(later, growth);
  }
}

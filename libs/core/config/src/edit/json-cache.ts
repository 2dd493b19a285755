import type { Node } from 'jsonc-parser';
import type { JsonFile } from '../plan.ts';
import { parseJson } from './json-parse.ts';

const keyOf = ({ syntax, path }: JsonFile): string => `${syntax} ${path}`;

/**
 * Every part of a setup reads the same file, and then it is edited. This parses it once for them
 * all. Trees are held weakly, because a large file's is many times the file's size.
 */
export class JsonCache {
  readonly #parsed = new Map<string, { text: string; tree: WeakRef<Node> }>();

  /** A tree to read. */
  share(file: JsonFile, text: string): Node | undefined {
    const root = this.take(file, text);
    if (root) this.#parsed.set(keyOf(file), { text, tree: new WeakRef(root) });
    return root;
  }

  /** A tree to edit, which is not handed out again. */
  take(file: JsonFile, text: string): Node | undefined {
    const known = this.#parsed.get(keyOf(file));
    this.#parsed.delete(keyOf(file));
    return (known?.text === text && known.tree.deref()) || parseJson(file, text);
  }
}

import { isDeepStrictEqual } from 'node:util';
import type { Node } from 'jsonc-parser';
import type { JsonFile } from '../plan.ts';
import type { Origin, Receipt } from '../receipts.ts';
import {
  type Edit,
  type Style,
  appendMember,
  blankInside,
  endOf,
  insideOf,
  membersOf,
  removeMember,
  replaceValue,
  styleOf,
} from './json-layout.ts';
import { parseJson } from './json-parse.ts';
import { type JsonPath, JsonReader } from './json-reader.ts';
import { refresh } from './json-tree.ts';
import { isBlank, splice, withoutPrefix, withoutSuffix } from './text.ts';

const keyOf = (path: JsonPath): string => JSON.stringify(path);

/** The value as a reader of the file would get it, without `undefined` members. */
const asData = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

interface Known {
  /** The text's tree, where it has been parsed already. */
  root?: Node;
  /** There is no receipt, but the file is just as we make them. It goes once it is empty. */
  seemsOurs?: boolean;
}

/** Edits that keep every other byte, and note in the receipt what their reverse will need. */
export class JsonDocument extends JsonReader {
  readonly #receipt: Receipt;
  readonly #style: Style;
  readonly #seemsOurs: boolean;
  #rootIsNew = false;
  #hasSet = false;

  constructor(file: JsonFile, text: string, receipt: Receipt, known: Known = {}) {
    super(file, text, known.root);
    this.#seemsOurs = known.seemsOurs ?? false;
    this.#receipt = receipt;
    this.#style = styleOf(text, this.root);
  }

  /** The edited text. A removal that leaves nothing of ours also empties the receipt. */
  finish(): string {
    const spent = (origin: Origin): boolean =>
      origin.was === 'container' && origin.blank === undefined;
    if (!this.#hasSet && Object.values(this.#receipt).every(spent)) this.#forget([]);
    return this.source;
  }

  /**
   * Sets a value, making the objects above it as needed. An equal value is left as it is spelled.
   * With `displace`, the old value is someone else's, and `remove` will put it back.
   */
  set(path: JsonPath, value: unknown, { displace = false } = {}): void {
    this.#hasSet = true;
    const node = this.find(path);
    if (!node) return this.#insert(path, value);
    if (isDeepStrictEqual(this.get(path), asData(value))) return;

    this.#noteContainers(path.slice(0, -1));
    if (displace) {
      this.#note(path, { was: 'displaced', text: this.source.slice(node.offset, endOf(node)) });
    }
    this.#edit(path.slice(0, -1), [replaceValue(this.source, this.#style, node, value)]);
  }

  /**
   * Makes `wanted` our items in the list at `path`. Those present are updated where they stand, new
   * ones go last, and the user's are not touched. An empty `wanted` takes ours out.
   */
  setItems(path: JsonPath, isOurs: (item: unknown) => boolean, wanted: readonly unknown[]): void {
    const items = this.items(path);
    const ours = items.flatMap((item, index) => (isOurs(item) ? [index] : []));
    let next = items.length;
    wanted.forEach((item, nth) => this.set([...path, ours[nth] ?? next++], item));
    for (const index of ours.slice(wanted.length).reverse()) this.remove([...path, index]);
  }

  /** Takes a value out, and with it each container above that was there only for it. */
  remove(path: JsonPath): void {
    const node = this.find(path);
    if (!node) return;
    const origin = this.#receipt[keyOf(path)];
    const above = path.slice(0, -1);
    this.#forget(path);
    if (origin?.was === 'displaced') {
      return this.#edit(above, [{ start: node.offset, end: endOf(node), insert: origin.text }]);
    }
    const container = this.#existing(above);
    const member = container.type === 'object' ? (node.parent ?? node) : node;
    this.#edit(above, removeMember(this.source, container, member));
    this.#tidy(above);
  }

  /** Whether we added this key, as opposed to finding it there. */
  added(path: JsonPath): boolean {
    const isAllThatIsLeft = isDeepStrictEqual(this.keys([]), path);
    return this.#receipt[keyOf(path)]?.was === 'absent' || (this.#seemsOurs && isAllThatIsLeft);
  }

  #insert(path: JsonPath, value: unknown): void {
    const above = path.slice(0, -1);
    const step = path.at(-1);
    const key = typeof step === 'string' ? step : undefined;
    if (!this.root) this.#createRoot();

    const container = this.find(above);
    if (container) {
      this.#noteContainers(above);
      this.#edit(above, appendMember(this.source, this.#style, container, key, value));
    } else {
      this.#insert(above, key === undefined ? [value] : { [key]: value });
    }
    this.#forget(path);
    this.#note(path, { was: 'absent' });
  }

  #createRoot(): void {
    const { eol } = this.#style;
    const lead = isBlank(this.source) || this.source.endsWith('\n') ? '' : eol;
    this.source += `${lead}{${eol}}${eol}`;
    this.root = parseJson(this.file, this.source);
    this.#note([], { was: 'absent', lead });
    this.#rootIsNew = true;
  }

  /** An empty container is the user's, whatever an older receipt says: we leave none of ours. */
  #noteContainers(path: JsonPath): void {
    const container = this.#existing(path);
    const isOurNewRoot = path.length === 0 && this.#rootIsNew;
    if (membersOf(container).length === 0 && !isOurNewRoot) {
      this.#note(path, { was: 'container', blank: blankInside(this.source, container) });
    } else if (container.type === 'object' && !this.#receipt[keyOf(path)]) {
      this.#note(path, { was: 'container' });
    }
    if (path.length > 0) this.#noteContainers(path.slice(0, -1));
  }

  /** Gives a container that has just become empty its first form back, or takes it out. */
  #tidy(path: JsonPath): void {
    const container = this.#existing(path);
    if (blankInside(this.source, container) === undefined) return;
    const origin = this.#receipt[keyOf(path)];
    const isRoot = path.length === 0;

    if (origin?.was === 'container') {
      this.#forget(path);
      if (origin.blank === undefined) return;
      this.#edit(path, [{ ...insideOf(container), insert: origin.blank }]);
    } else if (!isRoot) {
      this.remove(path);
    } else if (origin?.was === 'absent' || this.#seemsOurs) {
      const lead = origin?.was === 'absent' ? (origin.lead ?? '') : '';
      const after = withoutPrefix(this.source.slice(endOf(container)), this.#style.eol);
      const before = this.source.slice(0, container.offset);
      this.source = (after === '' ? withoutSuffix(before, lead) : before) + after;
      this.root = undefined;
      this.#forget(path);
    } else {
      this.#edit(path, [insideOf(container)]);
    }
  }

  /** `edits` are in order, and all lie within the container at `path`. */
  #edit(path: JsonPath, edits: Edit[]): void {
    const container = this.#existing(path);
    for (const { start, end, insert } of edits.toReversed()) {
      this.source = splice(this.source, start, end, insert);
    }
    refresh(this.source, container, edits);
  }

  #existing(path: JsonPath): Node {
    const node = this.find(path);
    if (!node) throw new Error(`Nothing is at ${keyOf(path)}.`);
    return node;
  }

  /** A place in a list is not noted, because the user's edits move it. */
  #note(path: JsonPath, origin: Origin): void {
    if (path.every((step) => typeof step === 'string')) this.#receipt[keyOf(path)] = origin;
  }

  #forget(path: JsonPath): void {
    const prefix = keyOf(path).slice(0, -1);
    for (const key of Object.keys(this.#receipt)) {
      if (key.startsWith(prefix)) Reflect.deleteProperty(this.#receipt, key);
    }
  }
}

import { isDeepStrictEqual } from 'node:util';
import type { Node } from 'jsonc-parser';
import { Authorship } from '../authorship.ts';
import type { JsonFile } from '../plan.ts';
import { type Origin, type Receipt, forgetOrigins, noteOrigin, originAt } from '../origins.ts';
import { type ConfigDocument, type DataPath, asData, setItemsIn } from './document.ts';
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
import { JsonReader } from './json-reader.ts';
import { refresh } from './json-tree.ts';
import { isBlank, splice, withoutPrefix, withoutSuffix } from './text.ts';

interface Known {
  /** The text's tree, where it has been parsed already. */
  root?: Node;
  /** There is no receipt, but the file has our name. It goes once it is empty. */
  seemsOurs?: boolean;
  authorship?: Authorship;
}

/** Edits that keep every other byte, and note in the receipt what their reverse will need. */
export class JsonDocument extends JsonReader implements ConfigDocument {
  readonly #receipt: Receipt;
  readonly #style: Style;
  readonly #seemsOurs: boolean;
  readonly #authorship: Authorship;
  #rootIsNew = false;
  #hasSet = false;

  constructor(file: JsonFile, text: string, receipt: Receipt, known: Known = {}) {
    super(file, text, known.root);
    this.#seemsOurs = known.seemsOurs ?? false;
    this.#authorship = known.authorship ?? new Authorship();
    this.#receipt = receipt;
    this.#style = styleOf(text, this.root);
  }

  /** The edited text. A removal that leaves nothing of ours also empties the receipt. */
  finish(): string {
    const restoresNothing = (origin: Origin): boolean =>
      origin.was === 'container' && origin.blank === undefined;
    if (!this.#hasSet && Object.values(this.#receipt).every(restoresNothing))
      forgetOrigins(this.#receipt, []);
    return this.source;
  }

  set(path: DataPath, value: unknown, { displace = false } = {}): void {
    this.#hasSet = true;
    this.#authorship.write(value);
    const node = this.find(path);
    if (!node) return this.#insert(path, value);
    if (!displace) this.conceal(this.get(path));
    if (isDeepStrictEqual(this.get(path), asData(value))) return;

    this.#noteContainers(path.slice(0, -1));
    if (displace) {
      noteOrigin(this.#receipt, path, {
        was: 'displaced',
        text: this.source.slice(node.offset, endOf(node)),
      });
    }
    this.#edit(path.slice(0, -1), [replaceValue(this.source, this.#style, node, value)]);
  }

  setItems(path: DataPath, isOurs: (item: unknown) => boolean, wanted: readonly unknown[]): void {
    setItemsIn(this, path, isOurs, wanted);
  }

  remove(path: DataPath): void {
    const node = this.find(path);
    if (!node) return;
    const origin = originAt(this.#receipt, path);
    const above = path.slice(0, -1);
    forgetOrigins(this.#receipt, path);
    if (origin?.was === 'displaced') {
      return this.#edit(above, [{ start: node.offset, end: endOf(node), insert: origin.text }]);
    }
    const container = this.#existing(above);
    const member = container.type === 'object' ? (node.parent ?? node) : node;
    this.#edit(above, removeMember(this.source, container, member));
    this.#tidy(above);
  }

  added(path: DataPath): boolean {
    return this.#seemsOurs || originAt(this.#receipt, path)?.was === 'absent';
  }

  conceal(data: unknown): void {
    this.#authorship.conceal(data);
  }

  #insert(path: DataPath, value: unknown): void {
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
    forgetOrigins(this.#receipt, path);
    noteOrigin(this.#receipt, path, { was: 'absent' });
  }

  #createRoot(): void {
    const { eol } = this.#style;
    const lead = isBlank(this.source) || this.source.endsWith('\n') ? '' : eol;
    this.source += `${lead}{${eol}}${eol}`;
    this.root = parseJson(this.file, this.source);
    noteOrigin(this.#receipt, [], { was: 'absent', lead });
    this.#rootIsNew = true;
  }

  /** We never leave an empty container behind, so one that we find is the user's, whatever a receipt says. */
  #noteContainers(path: DataPath): void {
    const container = this.#existing(path);
    const isOurNewRoot = path.length === 0 && this.#rootIsNew;
    if (membersOf(container).length === 0 && !isOurNewRoot) {
      noteOrigin(this.#receipt, path, {
        was: 'container',
        blank: blankInside(this.source, container),
      });
    } else if (container.type === 'object' && !originAt(this.#receipt, path)) {
      noteOrigin(this.#receipt, path, { was: 'container' });
    }
    if (path.length > 0) this.#noteContainers(path.slice(0, -1));
  }

  /** Takes out a container that has just become empty if we made it. Any other stays, as it was. */
  #tidy(path: DataPath): void {
    const container = this.#existing(path);
    if (blankInside(this.source, container) === undefined) return;
    const origin = originAt(this.#receipt, path);

    // A list that an update empties was for something retired, and an agent may refuse its very name.
    const isRetired = this.#hasSet && !origin && container.type === 'array';

    if (!isRetired && !this.#madeByUs(path)) {
      forgetOrigins(this.#receipt, path);
      const blank = origin?.was === 'container' ? origin.blank : undefined;
      this.#edit(path, [{ ...insideOf(container), insert: blank }]);
    } else if (path.length > 0) {
      this.remove(path);
    } else {
      const lead = origin?.was === 'absent' ? (origin.lead ?? '') : '';
      const after = withoutPrefix(this.source.slice(endOf(container)), this.#style.eol);
      const before = this.source.slice(0, container.offset);
      this.source = (after === '' ? withoutSuffix(before, lead) : before) + after;
      this.root = undefined;
      forgetOrigins(this.#receipt, path);
    }
  }

  /** A container that the receipt does not name came with the nearest one above that it does. */
  #madeByUs(path: DataPath): boolean {
    const origin = originAt(this.#receipt, path);
    if (origin) return origin.was !== 'container';
    return path.length > 0 ? this.#madeByUs(path.slice(0, -1)) : this.#seemsOurs;
  }

  /** `edits` are in order, and all lie within the container at `path`. */
  #edit(path: DataPath, edits: Edit[]): void {
    const container = this.#existing(path);
    for (const { start, end, insert } of edits.toReversed()) {
      this.source = splice(this.source, start, end, insert);
    }
    refresh(this.source, container, edits);
  }

  #existing(path: DataPath): Node {
    const node = this.find(path);
    if (!node) throw new Error(`Nothing is at ${JSON.stringify(path)}.`);
    return node;
  }
}

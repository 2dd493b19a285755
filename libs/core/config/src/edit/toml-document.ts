import { isDeepStrictEqual } from 'node:util';
import type { AST } from 'toml-eslint-parser';
import type { Authorship } from '../authorship.ts';
import type { TomlFile } from '../plan.ts';
import { type Receipt, forgetOrigins, noteOrigin, originAt } from '../origins.ts';
import { type ConfigDocument, type DataPath, asData, setItemsIn } from './document.ts';
import { lineBreakOf, splice } from './text.ts';
import {
  type Inline,
  addLines,
  addMember,
  addSection,
  cutMember,
  cutStatement,
  dottedKey,
  inlineValue,
  lineStart,
  pair,
  spanOf,
  tomlSection,
} from './toml-layout.ts';
import { type Definition, contentOf, parseToml } from './toml-parse.ts';
import { TomlReader, isTable } from './toml-reader.ts';

type Statement = AST.TOMLTable | AST.TOMLKeyValue;

/** A header, or a pair on a line of its own, as opposed to a member of an inline value. */
function isStatement(node: Definition['node']): node is Statement {
  return node.parent.type === 'TOMLTopLevelTable' || node.parent.type === 'TOMLTable';
}

/** Starts each line of a table that we displaced, which waits in the file as comments. */
const displacedMark = (path: DataPath): string => `# [${dottedKey(path)} before OpenPets] `;

/** A new table becomes a section at the end of the file, unless it lies in an inline value. */
export class TomlDocument extends TomlReader implements ConfigDocument {
  readonly #receipt: Receipt;
  readonly #authorship: Authorship;

  constructor(file: TomlFile, text: string, known: { receipt: Receipt; authorship: Authorship }) {
    super(file, text);
    this.#receipt = known.receipt;
    this.#authorship = known.authorship;
  }

  finish(): string {
    return this.source;
  }

  set(path: DataPath, value: unknown, { displace = false } = {}): void {
    const [present, wanted] = [this.get(path), asData(value)];
    this.#authorship.write(wanted);
    if (!displace) this.conceal(present);
    if (isDeepStrictEqual(present, wanted)) return;

    const content = this.#contentAt(path);
    if (content) {
      const text = this.source.slice(...content.range);
      if (displace) noteOrigin(this.#receipt, path, { was: 'displaced', text });
      return this.#setSource(splice(this.source, ...content.range, inlineValue(wanted)));
    }
    if (!displace && isTable(present) && isTable(wanted)) {
      for (const [key, member] of Object.entries(wanted)) this.set([...path, key], member);
      for (const key of Object.keys(present)) if (!(key in wanted)) this.remove([...path, key]);
      return;
    }
    // What stands here now is what `remove` gives back, so anything displaced earlier stays a comment.
    if (displace || present === undefined) this.#replaceMarks(path, '# ');
    if (displace) this.#commentOut(path);
    else this.#cut(path);
    this.#insert(path, wanted);
  }

  setItems(path: DataPath, isOurs: (item: unknown) => boolean, wanted: readonly unknown[]): void {
    setItemsIn(this, path, isOurs, wanted);
  }

  remove(path: DataPath): void {
    if (this.find(path) === undefined) return;
    const origin = originAt(this.#receipt, path);
    const content = this.#contentAt(path);
    forgetOrigins(this.#receipt, path);
    if (content && origin?.was === 'displaced') {
      return this.#setSource(splice(this.source, ...content.range, origin.text));
    }
    this.#cut(path);
    this.#replaceMarks(path, '');
    this.#tidy(path.slice(0, -1));
  }

  added(path: DataPath): boolean {
    return originAt(this.#receipt, path)?.was === 'absent';
  }

  conceal(data: unknown): void {
    this.#authorship.conceal(data);
  }

  #insert(path: DataPath, value: unknown): void {
    const above = path.slice(0, -1);
    const key = path.slice(-1);
    const isItem = typeof key[0] === 'number';
    const inline = this.#inlineAbove(path);

    if (inline && this.find(above) !== undefined) {
      const member = isItem ? inlineValue(value) : pair(path.slice(inline.path.length), value);
      this.#setSource(addMember(this.source, inline.container, member));
    } else if (!inline && isTable(value) && this.#hasHeaderPath(above)) {
      this.#addSection(path, value);
    } else if (this.find(above) === undefined) {
      this.#insert(above, isItem ? [value] : { [String(key[0])]: value });
    } else if (isItem) {
      this.reject(above, `"${dottedKey(above)}" should not be a list of tables.`, 'Correct it.');
    } else {
      this.#addPair(path, value);
    }
    noteOrigin(this.#receipt, path, { was: 'absent' });
  }

  /** A header makes the tables above it, but none that is an item of a list. */
  #hasHeaderPath(path: DataPath): boolean {
    const item = path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1);
    return this.find(item) !== undefined;
  }

  /** A section within an item of a list has to come before that list's next item. */
  #addSection(path: DataPath, table: object): void {
    const depth = path.slice(0, -1).findLastIndex((step) => typeof step === 'number') + 1;
    const last = depth > 0 ? this.#statementsBelow(path.slice(0, depth)).at(-1) : undefined;
    this.#setSource(addSection(this.source, tomlSection(path, table), last?.range[1]));
  }

  /** Goes below the last pair of its table, which may be a run of dotted keys in a section above. */
  #addPair(path: DataPath, value: unknown): void {
    const above = path.slice(0, -1);
    const depthOf = (node: Statement): number => {
      const section = node.type === 'TOMLTable' ? node : node.parent;
      return section.type === 'TOMLTable' ? section.resolvedKey.length : 0;
    };
    const last = this.#statementsBelow(above).findLast((node) => depthOf(node) <= above.length);
    if (last) {
      const line = pair(path.slice(depthOf(last)), value);
      this.#setSource(addLines(this.source, spanOf(last, this.source)[1], [line]));
    } else if (above.length === 0) {
      this.#setSource(pair(path, value) + lineBreakOf(this.source) + this.source);
    } else {
      this.#addSection(above, { [String(path.at(-1))]: value });
      noteOrigin(this.#receipt, above, { was: 'absent' });
    }
  }

  #cut(path: DataPath): void {
    const below = this.definitionsBelow(path);
    const nodes = new Set<AST.TOMLNode>(below.map(({ node }) => node));
    const member = below.find(
      ({ node }) => !isStatement(node) && !nodes.has(node.parent) && !nodes.has(node.parent.parent),
    );
    if (!member) {
      return this.#setSource(this.#statementsBelow(path).reduceRight(cutStatement, this.source));
    }
    this.#setSource(cutMember(this.source, this.parsed.ast.tokens, member.node));
    // Dotted keys may define one table in several members. In a list, the next item has this path now.
    if (typeof path.at(-1) === 'string') this.#cut(path);
  }

  /** Takes out a header or an inline container that we made, once it holds nothing of its own. */
  #tidy(path: DataPath): void {
    const definition = this.definitionOf(path);
    if (!definition || !this.added(path)) return;
    const { node } = definition;
    if (node.type !== 'TOMLTable') {
      if (Object.keys(Object(this.find(path))).length === 0) this.remove(path);
    } else if (node.body.length === 0) {
      forgetOrigins(this.#receipt, path);
      this.#setSource(cutStatement(this.source, node));
    }
  }

  #commentOut(path: DataPath): void {
    const mark = displacedMark(path);
    const commented = this.#statementsBelow(path).reduceRight((text, node) => {
      const [from, end] = spanOf(node, text);
      const start = lineStart(text, from);
      const lines = text.slice(start, end).split('\n');
      return splice(text, start, end, lines.map((line) => mark + line).join('\n'));
    }, this.source);
    this.#setSource(commented);
    // Dotted keys in an inline table share their line, so they cannot wait as comments.
    if (this.find(path) === undefined) return;
    const problem = `"${dottedKey(path)}" is spread over an inline table, and cannot be set aside.`;
    this.reject(path, problem, 'Give it a section of its own, and try again.');
  }

  #replaceMarks(path: DataPath, replacement: string): void {
    const mark = displacedMark(path);
    const marked = this.parsed.ast.comments.filter(({ range }) =>
      this.source.startsWith(mark, range[0]),
    );
    this.#setSource(
      marked.reduceRight(
        (text, { range: [start] }) => splice(text, start, start + mark.length, replacement),
        this.source,
      ),
    );
  }

  #contentAt(path: DataPath): AST.TOMLContentNode | undefined {
    const definition = this.definitionOf(path);
    return definition && contentOf(definition);
  }

  /** The innermost inline table or list that `path` lies in. */
  #inlineAbove(path: DataPath): { path: DataPath; container: Inline } | undefined {
    if (path.length <= 1) return undefined;
    const above = path.slice(0, -1);
    const container = this.#contentAt(above);
    return container && container.type !== 'TOMLValue'
      ? { path: above, container }
      : this.#inlineAbove(above);
  }

  #statementsBelow(path: DataPath): Statement[] {
    return this.definitionsBelow(path)
      .map(({ node }) => node)
      .filter(isStatement);
  }

  #setSource(text: string): void {
    if (text === this.source) return;
    this.parsed = parseToml(this.file.path, text);
    this.source = text;
  }
}

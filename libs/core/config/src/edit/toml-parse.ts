import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { InvalidFile, tooDeep } from '../errors.ts';
import { type DataPath, MAX_NESTING } from './document.ts';

/** One place where the text says something about a path. */
export interface Definition {
  path: DataPath;
  /** A `[header]` with its pairs, a `key = value` pair, or an item of an inline list. */
  node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode;
}

export interface ParsedToml {
  ast: AST.TOMLProgram;
  /** In the order of the text. */
  definitions: Definition[];
  data: Record<string, unknown>;
}

/** The value that a definition spells out. A header has none. */
export function contentOf({ node }: Definition): AST.TOMLContentNode | undefined {
  if (node.type === 'TOMLTable') return undefined;
  return node.type === 'TOMLKeyValue' ? node.value : node;
}

export function nameOf(key: AST.TOMLBare | AST.TOMLQuoted): string {
  return key.type === 'TOMLBare' ? key.name : key.value;
}

function definitionsIn(file: string, ast: AST.TOMLProgram): Definition[] {
  const found: Definition[] = [];
  const define = (path: DataPath, node: Definition['node']): void => {
    if (path.length > MAX_NESTING) throw tooDeep(file, node.loc.start.line);
    found.push({ path, node });
    const inside = contentOf({ path, node }) ?? node;
    if ('body' in inside) for (const pair of inside.body) definePair(path, pair);
    if ('elements' in inside) inside.elements.forEach((item, at) => define([...path, at], item));
  };
  const definePair = (above: DataPath, pair: AST.TOMLKeyValue): void =>
    define([...above, ...pair.key.keys.map(nameOf)], pair);

  for (const node of ast.body[0].body) {
    if (node.type === 'TOMLTable') define(node.resolvedKey, node);
    else definePair([], node);
  }
  return found;
}

function dataOf(definitions: readonly Definition[]): ParsedToml['data'] {
  type Container = Record<string | number, unknown>;
  // Without prototypes, a key such as `__proto__` is a key like any other.
  const table = (): Container => Object.create(null) as Container;
  const root = table();
  for (const definition of definitions) {
    const { path } = definition;
    const content = contentOf(definition);
    const empty = content?.type === 'TOMLArray' ? [] : table();
    const value = content?.type === 'TOMLValue' ? content.value : empty;
    path.reduce((container, step, depth) => {
      const next = path[depth + 1];
      container[step] ??= next === undefined ? value : typeof next === 'number' ? [] : table();
      return container[step] as Container;
    }, root);
  }
  return root;
}

function parseAfresh(path: string, text: string): ParsedToml {
  try {
    const ast = parseTOML(text, { tomlVersion: '1.1' });
    const definitions = definitionsIn(path, ast);
    return { ast, definitions, data: dataOf(definitions) };
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(path);
    if (!(error instanceof ParseError)) throw error;
    throw new InvalidFile({
      reason: 'syntax',
      path,
      line: error.lineNumber,
      problem: `This is not valid TOML: ${error.message.toLowerCase()}.`,
      remedy: 'Fix the file at that line and try again.',
    });
  }
}

/** A file is read, edited and previewed in turn, so the last two texts are parsed only once. */
let recent: WeakRef<{ text: string } & ParsedToml>[] = [];

/** The result is shared, and must not be changed. */
export function parseToml(path: string, text: string): ParsedToml {
  const known = recent.map((each) => each.deref()).find((each) => each?.text === text);
  if (known) return known;
  const parsed = { text, ...parseAfresh(path, text) };
  recent = [new WeakRef(parsed), ...recent.slice(0, 1)];
  return parsed;
}

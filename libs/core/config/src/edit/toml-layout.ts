// How TOML is spelled, and where its line breaks and commas go. Each cut reverses an addition.
import type { AST } from 'toml-eslint-parser';
import type { DataPath } from './document.ts';
import { lineBreakOf, splice } from './text.ts';
import { isTable } from './toml-reader.ts';

export type Inline = AST.TOMLInlineTable | AST.TOMLArray;

/** TOML's strings are JSON's, except that the delete character has to be escaped too. */
const quoted = (text: string): string => JSON.stringify(text).replaceAll('\x7f', '\\u007f');

/** A header names no place in a list: it always means the list's last table so far. */
export function dottedKey(path: DataPath): string {
  const keys = path.filter((step) => typeof step === 'string');
  return keys.map((key) => (/^[\w-]+$/.test(key) ? key : quoted(key))).join('.');
}

export function pair(key: DataPath, value: unknown): string {
  return `${dottedKey(key)} = ${inlineValue(value)}`;
}

function pairsOf(table: object): string[] {
  return Object.entries(table).map(([key, value]) => pair([key], value));
}

export function inlineValue(value: unknown): string {
  if (value === null) throw new Error('TOML has no null.');
  if (Array.isArray(value)) return `[${value.map(inlineValue).join(', ')}]`;
  if (isTable(value)) return `{ ${pairsOf(value).join(', ')} }`;
  return typeof value === 'string' ? quoted(value) : String(value);
}

/** The lines of a `[table]`, or of a `[[table]]` when the path ends at a place in a list. */
export function tomlSection(path: DataPath, table: object): string[] {
  const header = `[${dottedKey(path)}]`;
  return [typeof path.at(-1) === 'number' ? `[${header}]` : header, ...pairsOf(table)];
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Where the line break after `offset` starts, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const feed = text.indexOf('\n', offset);
  if (feed < 0) return text.length;
  return text[feed - 1] === '\r' ? feed - 1 : feed;
}

/** Adds lines below the one that holds `offset`. */
export function addLines(text: string, offset: number, lines: readonly string[]): string {
  const eol = lineBreakOf(text);
  const end = lineEnd(text, offset);
  return splice(text, end, end, eol + lines.join(eol));
}

/** Adds a section after an empty line: below the line that holds `offset`, or else last. */
export function addSection(text: string, lines: readonly string[], offset?: number): string {
  if (text === '') return `${lines.join('\n')}\n`;
  return addLines(text, offset ?? text.length - 1, ['', ...lines]);
}

/** A pair, or a section's header alone. */
export function spanOf(node: AST.TOMLTable | AST.TOMLKeyValue, text: string): AST.Range {
  if (node.type === 'TOMLKeyValue') return node.range;
  const brackets = node.kind === 'array' ? 2 : 1;
  return [node.range[0], text.indexOf(']', node.key.range[1]) + brackets];
}

/** Takes out a pair's lines, or a header with the empty line above it. A comment beside it stays. */
export function cutStatement(text: string, node: AST.TOMLTable | AST.TOMLKeyValue): string {
  const [from, to] = spanOf(node, text);
  const end = lineEnd(text, to);
  const comment = text.slice(to, end).trimStart();
  if (comment !== '') return splice(text, from, end, comment);

  const breaks = node.type === 'TOMLTable' ? '(?:\\r?\\n){0,2}' : '(?:\\r?\\n)?';
  const start = lineStart(text, from);
  if (start === 0) return text.slice(end).replace(new RegExp(`^${breaks}`), '');
  const above = new RegExp(`${breaks}$`).exec(text.slice(Math.max(0, start - 4), start));
  return splice(text, start - (above?.[0].length ?? 0), end);
}

function membersOf(container: Inline): AST.TOMLNode[] {
  return container.type === 'TOMLArray' ? container.elements : container.body;
}

export function addMember(text: string, container: Inline, member: string): string {
  const last = membersOf(container).at(-1);
  const offset = last ? last.range[1] : container.range[0] + 1;
  return splice(text, offset, offset, last ? `, ${member}` : member);
}

/** Takes out one member and one comma. Comments around it stay. */
export function cutMember(
  text: string,
  tokens: readonly AST.Token[],
  { range: [start, end] }: AST.TOMLNode,
): string {
  const commaIn = (token?: AST.Token): number | undefined =>
    token?.type === 'Punctuator' && token.value === ',' ? token.range[0] : undefined;
  const cutWithSpace = (rest: string, from: number, to: number): string =>
    rest.slice(0, from) + rest.slice(to).replace(/^[ \t]+/, '');

  const ahead = commaIn(tokens.findLast(({ range }) => range[1] <= start));
  if (ahead !== undefined)
    return cutWithSpace(text.slice(0, start), ahead, ahead + 1) + text.slice(end);
  const behind = commaIn(tokens.find(({ range }) => range[0] >= end));
  return splice(behind === undefined ? text : cutWithSpace(text, behind, behind + 1), start, end);
}

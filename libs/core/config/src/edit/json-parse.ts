import {
  type Node,
  type ParseError,
  createScanner,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { InvalidFile, tooDeep } from '../errors.ts';
import type { JsonFile } from '../plan.ts';
import { MAX_NESTING } from './document.ts';
import { lineAt } from './text.ts';

export interface Token {
  start: number;
  end: number;
  /** Its first character, or its first two for a comment. */
  lead: string;
}

/** Every token but white space in a stretch of text that begins between tokens. */
export function* tokensIn(text: string, from: number, to: number): Generator<Token> {
  const scanner = createScanner(text);
  scanner.setPosition(from);
  while (scanner.getPosition() < to) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const first = text.charAt(start);
    if (' \t\r\n'.includes(first)) continue;
    const lead = first === '/' ? text.slice(start, start + 2) : first;
    yield { start, end: scanner.getPosition(), lead };
  }
}

/** The first container that lies more than `levels` deep. */
function firstBelow(node: Node, levels: number): Node | undefined {
  if (!node.children) return undefined;
  const left = node.type === 'property' ? levels : levels - 1;
  if (left < 0) return node;
  for (const child of node.children) {
    const found = firstBelow(child, left);
    if (found) return found;
  }
  return undefined;
}

function parseWithinLimit(
  { path, syntax }: JsonFile,
  text: string,
  errors: ParseError[],
): Node | undefined {
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, {
      allowEmptyContent: true,
      allowTrailingComma: syntax === 'jsonc',
      disallowComments: syntax === 'json',
    });
  } catch (error) {
    // The parser recurses, and runs out of stack some thousands of levels down.
    throw error instanceof RangeError ? tooDeep(path) : error;
  }
  const deep = root && firstBelow(root, MAX_NESTING);
  if (deep) throw tooDeep(path, lineAt(text, deep.offset));
  return root;
}

/** Quotes no more than one character, since the rest might be a secret. */
function describeStray(code: number): string {
  const character = String.fromCodePoint(code);
  if (/[!-~]/.test(character)) return `text that starts with ${character} is not in double quotes`;
  const name = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  return `the character ${name} stands outside a string, as a pasted curly quote or space can`;
}

function describe(text: string, { error, offset }: ParseError): string {
  const name = printParseErrorCode(error);
  if (name === 'InvalidSymbol') return describeStray(text.codePointAt(offset) ?? 0);
  if (name === 'InvalidCommentToken') return 'comments are not allowed in this file';
  if (/^[}\]]/.test(text.charAt(offset)) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return 'a comma before the closing bracket is not allowed in this file';
  }
  return name.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
}

/** The top-level object, or nothing for a file that holds no value. */
export function parseJson(file: JsonFile, text: string): Node | undefined {
  const { path } = file;
  const errors: ParseError[] = [];
  const root = parseWithinLimit(file, text, errors);
  const [error] = errors;
  if (error) {
    throw new InvalidFile({
      reason: 'syntax',
      path,
      line: lineAt(text, error.offset),
      problem: `This is not valid JSON: ${describe(text, error)}.`,
      remedy: 'Fix the file at that line and try again.',
    });
  }
  if (root && root.type !== 'object') {
    throw new InvalidFile({
      reason: 'shape',
      path,
      line: lineAt(text, root.offset),
      problem: 'The top level is not an object.',
      remedy: 'Make the file one object in { } and try again.',
    });
  }
  return root;
}

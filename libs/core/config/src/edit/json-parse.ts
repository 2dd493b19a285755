import {
  type Node,
  type ParseError,
  createScanner,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { InvalidFile } from '../errors.ts';
import type { JsonFile } from '../plan.ts';
import { lineAt } from './text.ts';

const MAX_NESTING = 128;

export interface Token {
  start: number;
  end: number;
  /** Its first character, or its first two for a comment. */
  lead: string;
}

/** Every token but white space in a stretch of text that begins between tokens. */
export function* tokensIn(text: string, from = 0, to = text.length): Generator<Token> {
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

/** Comes before the parser, which would overflow the stack. */
function checkNesting(path: string, text: string): void {
  const awaited: string[] = [];
  for (const { lead, start } of tokensIn(text)) {
    if (lead === awaited.at(-1)) awaited.pop();
    if (lead === '{' || lead === '[') awaited.push(lead === '{' ? '}' : ']');
    if (awaited.length > MAX_NESTING) {
      throw new InvalidFile({
        reason: 'limit',
        path,
        line: lineAt(text, start),
        problem: `Values are nested deeper than the limit of ${MAX_NESTING}.`,
        remedy: 'Flatten the file, or edit it by hand.',
      });
    }
  }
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
export function parseJson({ path, syntax }: JsonFile, text: string): Node | undefined {
  checkNesting(path, text);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, {
    allowEmptyContent: true,
    allowTrailingComma: syntax === 'jsonc',
    disallowComments: syntax === 'json',
  });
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

import type { Activity } from '@open-pets/protocol';
import { isTestCommand } from './test-commands.ts';

const EDIT_WORDS = /(?:^|_)(?:(?:multi|notebook)?edit(?:or)?|write|patch|apply|replace)(?:_|$)/i;
const SHELL_WORDS = /(?:^|_)(?:bash|pwsh|(?:power)?shell|terminal|exec|command)(?:_|$)/i;

/** Tools of other servers, and to-do lists and terminal input, are not file edits. */
const NOT_AN_EDIT = /^mcp_|todo|stdin|bash|shell/i;

const MAX_SEARCHED_LENGTH = 4_096;
const STRING_CONTENT = String.raw`(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*`;

export function isShellTool(name: string): boolean {
  return SHELL_WORDS.test(name);
}

/** Our own MCP tools, under any agent's prefix. Calling them is not work to show. */
export function isOwnTool(name: string): boolean {
  return /openpets_(?:status|react|say)$/.test(name);
}

/** What a tool call is doing, from any agent's tool name and, for a shell, its command. */
export function classifyTool(name: unknown, command?: unknown): Activity {
  if (typeof name !== 'string') return 'working';
  if (EDIT_WORDS.test(name) && !NOT_AN_EDIT.test(name)) return 'editing';
  const testing = isShellTool(name) && typeof command === 'string' && isTestCommand(command);
  return testing ? 'testing' : 'working';
}

/**
 * The command in a tool's arguments that are given as JSON text. It is found without parsing them,
 * since the model may have left them unfinished or made them huge.
 */
export function commandInArguments(text: unknown, key: string): string | undefined {
  if (typeof text !== 'string') return undefined;
  const value = new RegExp(`"${key}"\\s*:\\s*"(${STRING_CONTENT})`);
  const escaped = value.exec(text.slice(0, MAX_SEARCHED_LENGTH))?.[1];
  return escaped === undefined ? undefined : (JSON.parse(`"${escaped}"`) as string);
}

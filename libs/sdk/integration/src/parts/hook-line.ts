// The command line of one hook, and the way back from such a line to its words.
import { MANAGED_FLAG } from '@open-pets/protocol';
import { DATA_FOLDER, FOLLOWER_GATE } from '@open-pets/protocol/paths';
import { type Shell, silentCommandLine, wordsOf } from '../system/quoting.ts';

const GATE = `~/${DATA_FOLDER}/followers/${FOLLOWER_GATE}`;
const WRAPPING = /^\{ (?:\( .*? \) >\/dev\/null 2>&1 \|\| )?/;

/**
 * A line that prints nothing and exits 0. With `gatedEvent` it first asks the followers' script,
 * and starts Node only if that fails. The braces keep the line one command, since Cursor appends
 * a here-document to it.
 */
export function hookLine(words: readonly string[], shell: Shell, gatedEvent?: string): string {
  const command = silentCommandLine(words, shell);
  if (shell !== 'posix') return command;
  const gate = gatedEvent ? `( openpets_hook=${gatedEvent}; . ${GATE} ) >/dev/null 2>&1 || ` : '';
  return `{ ${gate}${command}; }`;
}

export function wordsOfHookLine(line: string, shell: Shell): string[] {
  return wordsOf(line.replace(WRAPPING, ''), shell);
}

/** The marker as a word of its own: a longer flag that starts like it is somebody else's. */
export function isManagedCommand(line: string): boolean {
  return new RegExp(`(?<![\\w-])${MANAGED_FLAG}(?![\\w-])`).test(line);
}

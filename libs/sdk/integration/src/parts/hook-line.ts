// The command line of one hook, and the way back from such a line to its words.
import { LINE_OPENING } from '@open-pets/client/installed-hook';
import { DATA_FOLDER, FOLLOWER_GATE } from '@open-pets/protocol/paths';
import { type Shell, silentCommandLine, wordsOf } from '../system/quoting.ts';

const GATE = `~/${DATA_FOLDER}/followers/${FOLLOWER_GATE}`;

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
  return wordsOf(line.replace(LINE_OPENING, ''), shell);
}

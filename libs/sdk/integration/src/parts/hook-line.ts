// The command line of one hook, and the way back from such a line to its words.
import { LINE_OPENING } from '@open-pets/client/installed-hook';
import { DATA_FOLDER, FOLLOWER_GATE } from '@open-pets/protocol/paths';
import { type Shell, commandLine, silentCommandLine, wordsOf } from '../system/quoting.ts';

const GATE = `~/${DATA_FOLDER}/followers/${FOLLOWER_GATE}`;

/**
 * How an agent runs a hook. With `powershell-pipeline` it puts the line after a `|`. With
 * `bash-or-powershell` it takes Git Bash where that is installed, and PowerShell otherwise.
 */
export type HookShell = Shell | 'powershell-pipeline' | 'bash-or-powershell';

/**
 * One line for both shells. PowerShell skips from `<#` to `#>`, where the POSIX command is, and a
 * POSIX shell takes all from `#>` on as a comment. In PowerShell, `set` keeps what a pipe brings.
 */
function lineForBothShells(words: readonly string[]): string {
  const run = `& ${commandLine(words, 'powershell')} *> $null`;
  const powershell = `try { if ($piped) { $piped | ${run} } else { ${run} } } catch {}; exit 0`;
  return `set piped -Description \`# <#\`; ${silentCommandLine(words, 'posix')} #>; ${powershell}`;
}

/**
 * A line that prints nothing and exits 0. With `gatedEvent`, a POSIX one first asks the followers'
 * script, and starts Node only if that fails.
 */
export function hookLine(words: readonly string[], shell: HookShell, gatedEvent?: string): string {
  if (shell === 'bash-or-powershell') return lineForBothShells(words);
  // No `try` can follow a `|`, but a `trap` also covers what comes before it.
  if (shell === 'powershell-pipeline') {
    return `& ${commandLine(words, 'powershell')} *> $null; trap { continue }; exit 0`;
  }
  const command = silentCommandLine(words, shell);
  if (shell !== 'posix') return command;
  const gate = gatedEvent ? `( openpets_hook=${gatedEvent}; . ${GATE} ) >/dev/null 2>&1 || ` : '';
  // The braces keep the line one command, for an agent that appends a here-document to it.
  return `{ ${gate}${command}; }`;
}

export function wordsOfHookLine(line: string, shell: HookShell): string[] {
  const dialect =
    shell === 'bash-or-powershell'
      ? 'posix'
      : shell === 'powershell-pipeline'
        ? 'powershell'
        : shell;
  return wordsOf(line.replace(LINE_OPENING, ''), dialect);
}

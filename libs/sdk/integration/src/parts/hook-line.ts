// The command line of one hook, and the way back from such a line to its words.
import { LINE_OPENING } from '@open-pets/client/installed-hook';
import { DATA_FOLDER, FOLLOWER_GATE } from '@open-pets/protocol/paths';
import {
  PARENT_PID,
  type Shell,
  commandLine,
  silentCommandLine,
  wordsOf,
} from '../system/quoting.ts';

const GATE = `~/${DATA_FOLDER}/followers/${FOLLOWER_GATE}`;

/**
 * How an agent runs a hook. With `powershell-pipeline` it puts the line after a `|`. With
 * `bash-or-powershell` it takes Git Bash where that is installed, and PowerShell otherwise. With
 * `login` it takes the user's own shell, which may be one such as fish.
 */
export type HookShell = Shell | 'powershell-pipeline' | 'bash-or-powershell' | 'login';

/** The dialect that each one's words are quoted in. */
const DIALECT: Record<HookShell, Shell> = {
  posix: 'posix',
  login: 'posix',
  'bash-or-powershell': 'posix',
  powershell: 'powershell',
  'powershell-pipeline': 'powershell',
  cmd: 'cmd',
};

const HANDOVER = /^exec sh -c '[^']*' sh /;

/** Any shell can hand plain words over to `sh`. Only `sh` knows the parent's pid, so it adds that. */
function lineForAnyShell(words: readonly string[]): string {
  const flag = words.indexOf(PARENT_PID) - 1;
  const [plain, pid] =
    flag < 0 ? [words, []] : [words.toSpliced(flag, 2), words.slice(flag, flag + 2)];
  const script = `"$@" ${silentCommandLine(pid, 'posix').trimStart()}`;
  return `exec sh -c '${script}' sh ${commandLine(plain, 'posix')}`;
}

/**
 * One line for both shells. PowerShell skips from `<#` to `#>`, where the POSIX command is, and a
 * POSIX shell takes all from `#>` on as a comment. In PowerShell, `set` stores piped input in `$piped`.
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
  if (shell === 'login') return lineForAnyShell(words);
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

/** The same line, spelled so that it needs no variable to be set. */
export function withoutVariables(line: string): string {
  return line
    .replace(` ${PARENT_PID} `, () => ' ${PPID:-0} ')
    .replace(' *> $null', ' 2>&1 | Out-Null');
}

export function wordsOfHookLine(line: string, shell: HookShell): string[] {
  return wordsOf(line.replace(HANDOVER, '').replace(LINE_OPENING, ''), DIALECT[shell]);
}

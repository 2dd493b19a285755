import { parse } from 'shell-quote';

export type Shell = 'posix' | 'powershell' | 'cmd';

/** Starts a word that names a path below the home folder of whoever runs the command. */
export const HOME_VARIABLE = '$HOME';

/** Stands for the process that started the shell. */
export const PARENT_PID = '$PPID';

const PLAIN_WORD = /^[\w@+=:,./-]+$/;

interface Dialect {
  quote(word: string): string;
  /** How the shell spells the home folder inside double quotes. */
  home: string;
  /** An expression for `PARENT_PID`. */
  parentPid?: string;
  /** Runs a command with its output dropped, and exits 0 even when the program is gone. */
  silence(command: string): string;
}

const DIALECTS: Record<Shell, Dialect> = {
  posix: {
    // Some agents fill in `$NAME` anywhere in their settings, so the quotes close after each `$`.
    quote: (word) => `'${word.replace(/['$]/g, (mark) => (mark === '$' ? "$''" : "'\\''"))}'`,
    home: '$HOME',
    parentPid: PARENT_PID,
    silence: (command) => `${command} >/dev/null 2>&1 || true`,
  },
  powershell: {
    // PowerShell reads typographic single quotes as plain ones.
    quote: (word) => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`,
    home: '$HOME',
    // Windows PowerShell 5 has no `Parent`, and has to make the slower query.
    parentPid:
      "$(try { if ($IsCoreCLR) { (Get-Process -Id $PID).Parent.Id } else { (Get-CimInstance Win32_Process -Filter ('ProcessId=' + $PID)).ParentProcessId } } catch { 0 })",
    silence: (command) => `try { & ${command} *> $null } catch {}; exit 0`,
  },
  cmd: {
    quote: (word) => `"${word}"`,
    home: '%USERPROFILE%',
    // `call` keeps the line from starting with a quote, which cmd would strip.
    silence: (command) => `call ${command} >NUL 2>&1 & exit /b 0`,
  },
};

function quoteWord(word: string, { quote, home, parentPid = '0' }: Dialect): string {
  const belowHome = word.startsWith(`${HOME_VARIABLE}/`) && word.slice(HOME_VARIABLE.length);
  if (belowHome && PLAIN_WORD.test(belowHome)) return `"${home}${belowHome}"`;
  if (word === PARENT_PID) return parentPid;
  return PLAIN_WORD.test(word) ? word : quote(word);
}

/** The words as one command line that `shell` splits into the same words. */
export function commandLine(words: readonly string[], shell: Shell): string {
  return words.map((word) => quoteWord(word, DIALECTS[shell])).join(' ');
}

/** A command line that prints nothing and exits 0, whatever becomes of the program. */
export function silentCommandLine(words: readonly string[], shell: Shell): string {
  return DIALECTS[shell].silence(commandLine(words, shell));
}

/** The words of the first command in a line, without the wrapping of `silentCommandLine`. */
export function wordsOf(line: string, shell: Shell): string[] {
  if (shell !== 'posix') {
    const command =
      /^(?:try \{ & |call )?(.*?)(?: (?:\*> \$null|>NUL) .*)?$/s.exec(line)?.[1] ?? '';
    return [...command.matchAll(/'((?:[^']|'')*)'|"([^"]*)"|\S+/g)].map(
      ([plain, single, double]) =>
        single?.replace(/(['‘’‚‛])\1/g, '$1') ??
        double?.replace(DIALECTS[shell].home, () => HOME_VARIABLE) ??
        plain,
    );
  }
  try {
    const tokens = parse(line, (name) => `$${name}`);
    const end = tokens.findIndex((token) => typeof token !== 'string');
    return (end < 0 ? tokens : tokens.slice(0, end)) as string[];
  } catch {
    return [];
  }
}

/** The program and arguments that make `shell` run a command line. */
export function shellInvocation(line: string, shell: Shell): [string, ...string[]] {
  if (shell === 'powershell') return ['powershell', '-NoProfile', '-Command', line];
  return shell === 'cmd' ? ['cmd', '/d', '/c', line] : ['sh', '-c', line];
}

/** The shell that a person on this system would paste a command into. */
export function userShell(platform: NodeJS.Platform): Shell {
  return platform === 'win32' ? 'powershell' : 'posix';
}

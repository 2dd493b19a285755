import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOME_VARIABLE, commandLine, silentCommandLine, wordsOf } from './quoting.ts';

const word = fc.string({ unit: fc.constantFrom(...`ab /\\'"$\`!*?#&|;<>(){}~é日’`), minLength: 1 });
const words = fc.array(word, { minLength: 1, maxLength: 4 });
const sh = (line, env = {}) => spawnSync('/bin/sh', ['-c', line], { encoding: 'utf8', env });

test('a real shell splits a line into the words that it was made of', () => {
  const all = fc.sample(word, { seed: 1, numRuns: 300 });
  expect(sh(commandLine(['printf', '%s\\n', ...all], 'posix')).stdout).toBe(`${all.join('\n')}\n`);
});

test.each(['posix', 'powershell'])('a silent %s line reads back as its words', (shell) => {
  fc.assert(
    fc.property(words, (given) => {
      expect(wordsOf(silentCommandLine(given, shell), shell)).toEqual(given);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a silent line prints nothing and exits 0 when its program is gone', () => {
  const line = silentCommandLine(['/no such/node', 'hook.cjs'], 'posix');
  expect(sh(line)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('the home variable is filled in by the shell, as one word', () => {
  const line = commandLine(['printf', '<%s>', `${HOME_VARIABLE}/.openpets/x.cjs`], 'posix');
  expect(sh(line, { HOME: '/a b/$c' }).stdout).toBe('</a b/$c/.openpets/x.cjs>');
});

test('no quoted path holds a $NAME for an agent to fill in', () => {
  expect(commandLine(['/home/$USER/x'], 'posix')).not.toMatch(/\$\w/);
});

test.each([
  [
    'powershell',
    String.raw`try { & 'C:\Program Files\node.exe' 'C:\O''Neil\h.cjs' -x *> $null } catch {}; exit 0`,
  ],
  ['cmd', String.raw`call "C:\Program Files\node.exe" "C:\O'Neil\h.cjs" -x >NUL 2>&1 & exit /b 0`],
])('Windows paths in %s', (shell, line) => {
  const given = [String.raw`C:\Program Files\node.exe`, String.raw`C:\O'Neil\h.cjs`, '-x'];
  expect(silentCommandLine(given, shell)).toBe(line);
  expect(wordsOf(line, shell)).toEqual(given);
});

test('a line that no shell would take has no words', () => {
  expect(wordsOf('node ${ --openpets-managed', 'posix')).toEqual([]);
});

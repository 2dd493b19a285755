import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { coolingDown } from './cooldowns.ts';
import { projectName } from './labels.ts';
import { SPEECH_POOLS, SPEECH_POOLS_BY_LANGUAGE, pickHookSpeech } from './pools.ts';
import { checkSpeech, validateHookSpeech } from './speech.ts';

const ordinary = [
  ...Object.values(SPEECH_POOLS_BY_LANGUAGE).flatMap((pools) => Object.values(pools).flat()),
  'Please let me know',
  'Fixed the import order',
  'The export finished',
  'That was a first-class fix',
  'Set the env var first',
  'This function works now',
  'Tokenizer tests pass',
  'Running low on tokens',
  'Ask the secretary',
  'Password reset page is done',
  'The password is too short',
  'The token is expired',
  'Rotated the API key',
  'Due on 12/05/2027',
  'Pick yes/no/maybe',
  'CI/CD is green, 24/7',
  'Passed 41 / 42 tests',
  'Awww. So cute',
  'Tests pass; ready for review',
  'Changed 3 file(s) (all small)',
  'Upgraded Node.js to 20.19.1',
  'Ported it to ASP.NET',
  'I <3 green builds 🎉👩‍💻',
  'Done at 10:30, cost $5',
  'Donaudampfschifffahrtsgesellschaft ist fertig',
  'Renamed getUserProfileById',
  'テストが通りました！',
  '修复了API(登录)的问题',
  'Все тесты прошли',
  'می‌خواهم کمک کنم',
  'C’est prêt : à vous !',
  'Tu es prêt(e) ?',
  'Seja bem-vindo(a)!',
  'Pronto(a)',
  '3 Datei(en) geändert',
  'Να κάνω commit;',
  'Need credentials: please log in',
  'Fixed the token: it refreshes now',
  'Basic OAuth2 flow works',
  'Moved the site to React/Next.js',
  'import finished',
  'It costs $5/month',
  'Run /compact, then type /login.',
  'Ported Node.js/Express to v5',
  'Passwort geändert: alles gut',
  'トークンを1200000個使いました',
  '密码改用SHA256了',
  'Das Passwort ist abgelaufen',
  'test/lint/build all pass',
  'Ratio 16:9, at 10:30',
];

// Built from parts, so that scanners do not take this file for a leak.
const key = (prefix) => `${prefix}${'aB3dE5fG7hJ9kL1mN2pQ'}`;

const refused = {
  secret: [
    key('sk-ant-'),
    key('ghp_'),
    key('xoxb-'),
    `use ${'AKIA'}ABCDEFGHIJKLMNOP`,
    `Bearer ${'eyJ'}hbGciOiJIUzI1NiJ9.e30.abc`,
    'api key: abc',
    'password: please',
    'password: correct horse battery staple',
    `Basic ${btoa('user:pass')}`,
    `Basic ${btoa('admin:admin')}`,
    'DB_PASS=hunter',
    'Passwort: geheim',
    'contraseña: abc',
    'Пароль: qwerty',
    '密码：abc',
    'パスワード: abc',
    '密码是hunter2',
    'パスワードは hunter2 です',
    'Das Passwort ist hunter2',
    'Мой пароль — qwerty123',
    'me:hunter@db',
    'API_KEY abc123xyz',
    'postgres://me:pw@db',
    'apikey abcdef123456',
    'client_secret is xyz12345',
    'GITHUB_TOKEN=abc',
    'my password is swordfish',
    'the token is 9f8e7d6c',
    'card 4111 1111 1111 1111',
    'card 378282246310005',
    'da39a3ee5e6b4b0d3255bfef95601890afd80709',
    `-----${'BEGIN'} RSA PRIVATE KEY-----`,
    'ｔｏｋｅｎ：abc',
    'pass\u200bword: abc',
  ],
  address: [
    'postgres://db',
    'see docs.rs/tokio',
    'example.de',
    'it is on devbox:8080',
    'on [::1]',
    'HTTPS://EXAMPLE.TEST',
    'see www.example.test',
    'see example.com',
    'write to someone@example.test',
    'it is on 10.1.2.3',
  ],
  code: [
    'const x = 1',
    'x => x + 1',
    'run `ls`',
    '<img src=x>',
    'console.log(1)',
    'console.error(e)',
    'print(a)',
    'close(s)',
    'return total;',
    'import os',
    "import a from 'b'",
    'SELECT name FROM users',
    'rm -rf build',
    'def main():',
    'echo $PATH',
    'if (x) return y',
  ],
  path: [
    'src/main.ts',
    'edit ~/.netrc',
    'in /etc/passwd',
    'see ../notes',
    'C:\\Users\\me',
    'components/Button.vue',
    'in src/components',
    'in src/Node.js',
    'components/ui/button',
    'at start (server.js:10:5)',
    'main.py:4',
    'Run /opt/tool',
    'run /setup.sh',
    'look in /tmp',
    '修改了/home/me',
  ],
  control: ['a\nb', 'a\u001b[2Jb', 'a\0b', 'a\u202eb', 'a\u2028b', 'a\u0085b', 'half \ud83d'],
  empty: ['', '   ', '\u200b'],
  length: ['ab '.repeat(47) + 'c', '🎉'.repeat(71)],
};

describe('checkSpeech', () => {
  it.each(ordinary)('passes %j', (line) => {
    expect(checkSpeech(line)).toEqual({ ok: true, message: line });
  });

  const cases = Object.entries(refused).flatMap(([fault, lines]) =>
    lines.map((line) => [line, fault]),
  );
  it.each(cases)('refuses %j as %s', (line, fault) => {
    expect(checkSpeech(line)).toMatchObject({ ok: false, fault });
  });

  it('counts length after trimming', () => {
    expect(checkSpeech(`  ${'🎉'.repeat(70)}\n`).ok).toBe(true);
  });

  it('accepts again whatever it returned', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 150 }), (text) => {
      const first = checkSpeech(text);
      expect(first.ok ? checkSpeech(first.message) : first).toEqual(first);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('validateHookSpeech returns the trimmed line, or throws a reason that does not repeat it', () => {
  expect(validateHookSpeech(' On it ')).toBe('On it');
  expect(() => validateHookSpeech('src/main.ts')).toThrow(
    /^The message looks like it holds a file path\.$/,
  );
});

it('pickHookSpeech can pick every line of a pool', () => {
  const picked = [0, 0.25, 0.5, 0.99].map((chance) => pickHookSpeech('error', () => chance));
  expect(picked).toEqual(SPEECH_POOLS.error);
});

it.each([
  ['speech:permission', 3_000],
  ['speech:error', 20_000],
  ['reaction:success', 10_000],
])('%s cools down for %i ms', (name, ms) => {
  const log = {};
  const answers = [0, ms - 1, ms, ms + 1, 5].map((now) => coolingDown(log, name, now));
  expect(answers).toEqual([false, true, false, true, false]);
});

it.each([
  ['/home/me/shop/', 'shop'],
  ['C:\\work\\café', 'café'],
  ['/tmp/a\u001b[2Jb', 'a\ufffd[2Jb'],
  ['/', undefined],
  [42, undefined],
])('names the project in %j', (folder, name) => {
  expect(projectName(folder)).toBe(name);
});

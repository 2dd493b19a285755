import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { useHome } from '../../test/home.ts';
import { type Step, previewPlan } from '../index.ts';
import { redactText } from './redact.ts';

const preview = (steps: Step[]) => previewPlan({ steps, notices: [] });

function diffOfAdding(text: string) {
  const { sandbox, files, json } = useHome();
  sandbox.write('a.json', text);
  const [step] = preview(
    Effect.runSync(files.editJson(json('a.json'), (doc) => doc.set(['ours'], 1))),
  );
  return step?.kind === 'file' ? step.diff : '';
}

const diffOf = (planning) => preview(Effect.runSync(planning))[0].diff;

test("a preview is a unified diff with our values, and the user's keys and structure", () => {
  expect(diffOfAdding('{\r\n  "env": {\r\n    "ANY": "hunter2"\r\n  }\r\n}\r\n')).toBe(
    [
      '@@ -1,5 +1,6 @@',
      ' {',
      '   "env": {',
      '     "ANY": "…"',
      '-  }',
      '+  },',
      '+  "ours": 1',
      ' }',
    ].join('\n'),
  );
});

test.each([
  '{"command": "curl -u bob:hunter2"}',
  '{"command": "mysql -phunter2"}',
  '{"url": "https://chat.test/hooks/hunter2"}',
  '{"args": ["-e", "DB_PW=hunter2"]}',
  '{"a": [{"b": {"anything": "hunter2"}}]}',
  '{"pin": 7722}',
  '{"sk-ant-hunter2hunter2": true}',
  '{"mysql://me:hunter2@db": true}',
  '{ // "env": { "A": "hunter2" },\n}',
  '{ /* one\nhunter2 */ "a": 2\n}',
])('%s shows no secret', (text) => {
  expect(diffOfAdding(text)).toMatch(/"ours": ?1/);
  expect(diffOfAdding(text)).not.toMatch(/hunter2|7722/);
});

test('TOML shows keys and structure too', () => {
  const { sandbox, files } = useHome();
  const path = sandbox.write(
    'a.toml',
    "[a.\"x:hunter2\"] # hunter2\nb = ['''\nhunter2''', 7722]\n",
  );
  const editing = files.editToml({ path, syntax: 'toml' }, (toml) =>
    toml.set(['ours'], { c: 'd' }),
  );
  expect(diffOf(editing).split('\n').slice(1)).toEqual([
    ' [a."…"] # …',
    ' b = ["…"',
    ' , …]',
    '+',
    '+[ours]',
    '+c = "d"',
  ]);
});

test('text shows only our lines, as they come and as they go', async () => {
  const { sandbox, files, apply } = useHome();
  const file = { path: sandbox.write('a.md', 'Log in with hunter2\n') };
  const markers = { start: '<!-- S -->', end: '<!-- E -->' };
  const adding = files.setBlock(file, markers, 'ours');
  expect(diffOf(adding)).toBe('@@ -1,1 +1,5 @@\n …\n+\n+<!-- S -->\n+ours\n+<!-- E -->');
  await apply(adding);
  expect(diffOf(files.removeBlock(file, markers))).toBe(
    '@@ -1,5 +1,1 @@\n …\n-\n-<!-- S -->\n-ours\n-<!-- E -->',
  );
});

test('what we displace, put back or carry over is not ours to show', async () => {
  const { sandbox, files, json, apply } = useHome();
  sandbox.write('a.json', '{"server": {"url": "hunter2"}}');
  const shownBy = async (edit) => {
    const planning = files.editJson(json('a.json'), edit);
    const diff = diffOf(planning);
    await apply(planning);
    expect(diff).not.toMatch(/hunter/);
    return diff;
  };
  expect(await shownBy((doc) => doc.set(['server'], { run: 'pet' }, { displace: true }))).toContain(
    '"pet"',
  );
  sandbox.write('a.json', '{"server": {"run": "pet", "key": "hunter3"}}');
  expect(
    await shownBy((doc) => doc.set(['server'], { ...doc.get(['server']), more: 'new' })),
  ).toContain('"new"');
  expect(await shownBy((doc) => doc.remove(['server']))).toMatch(/^-.*"pet"/m);
});

test('the output of a command is redacted by name and by shape', () => {
  const key = '-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----';
  expect(redactText(`My password: hunter2\n${key}\nBye`)).toBe(
    'My password: [redacted]\n[redacted]\nBye',
  );
});

test('a change to a file on one long line is shown without the whole line', () => {
  const diff = diffOfAdding(JSON.stringify({ list: Array(50_000).fill('word') }));
  expect(diff).toContain('"ours":1');
  expect(diff.length).toBeLessThan(1000);
});

test('nothing in a file can reach the terminal as a control sequence', () => {
  const { sandbox, files } = useHome();
  const writing = files.writeOwned({ path: sandbox.path('a.md') }, '\u001b[2J \u202e');
  expect(diffOf(writing)).toContain('\uFFFD[2J \uFFFD');
});

test.each([
  ['add-json', '{"command":"pets","env":{"ANY":"hunter2"}}'],
  ['add-json', '{"url":"pets","headers":{"X-Any":"hunter2"}}'],
  ['--env', 'ANY=hunter2', '--', 'pets'],
])('a command with %s %s shows no secret', (...args) => {
  const run = { program: 'agent', args, carries: ['hunter2'] };
  const [shown] = preview([{ kind: 'command', run, check: Effect.succeed(undefined), undo: [] }]);
  expect(JSON.stringify(shown)).not.toContain('hunter2');
  expect(JSON.stringify(shown)).toContain('pets');
});

test('programs have no diff, twins are shown once, and commands are quoted', () => {
  const { sandbox, files } = useHome();
  const path = sandbox.path('.openpets/runtime/hook.cjs');
  const copy = Effect.runSync(files.writeOwned({ path }, Buffer.from([0, 255]), { program: true }));
  const run = { program: 'agent', args: ['add', "it's here"] };
  const command: Step = { kind: 'command', run, check: Effect.succeed(undefined), undo: [] };
  expect(preview([...copy, command, ...copy])).toEqual([
    { kind: 'file', path, change: 'create', diff: '' },
    { kind: 'command', command: `agent add 'it'\\''s here'` },
  ]);
});

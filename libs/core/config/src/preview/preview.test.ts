import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { useHome } from '../../test/home.ts';
import { type Step, previewPlan, redactText } from '../index.ts';
import { redactJson } from './redact.ts';

const preview = (steps: Step[]) => previewPlan({ steps, notices: [] });

function diffOfAdding(text: string) {
  const { sandbox, files, json } = useHome();
  sandbox.write('a.json', text);
  const [step] = preview(
    Effect.runSync(files.editJson(json('a.json'), (doc) => doc.set(['ours'], 1))),
  );
  return step?.kind === 'file' ? step.diff : '';
}

test('a preview is a unified diff whose context is redacted too', () => {
  expect(diffOfAdding('{\r\n  "env": {\r\n    "ANY": "hunter2"\r\n  }\r\n}\r\n')).toBe(
    [
      '@@ -1,5 +1,6 @@',
      ' {',
      '   "env": {',
      '     "ANY": "[redacted]"',
      '-  }',
      '+  },',
      '+  "ours": 1',
      ' }',
    ].join('\n'),
  );
});

test.each([
  '{"a": [{"b": {"apiKey": "hunter2"}}]}',
  '{"credentials": {"deep": [["hunter2"]]}}',
  '{"password":\n\n  "hunter2"}',
  '{"headers": {"X-Any": "hunter2"}}',
  '{"args": ["--api-key", "hunter2"]}',
  '{"args": ["--token=hunter2"]}',
  '{"command": "DB_PASS=hunter2 run"}',
  '{"command": "run --password \\"a hunter2\\""}',
  '{"command": "curl -H \'Authorization: Bearer hunter2\'"}',
  '{"url": "postgres://me:hunter2@db/x"}',
  '{"url": "https://a.test/sse?x=1&access_token=hunter2"}',
  '{"note": "ghp_hunter2hunter2"}',
  '{"note": "9f86d081884c7d659ahunter2feaa0c55"}',
  '{"sk-ant-hunter2hunter2": true}',
  '{ // "token": "hunter2",\n}',
])('%s shows no secret', (text) => {
  expect(redactJson(text)).not.toContain('hunter2');
  expect(redactJson(text)).toContain('[redacted]');
});

test('what the user is asked to approve stays readable', () => {
  const text = JSON.stringify({
    hooks: { SessionStart: [{ command: '/usr/bin/node /home/a/.openpets/x.cjs --pet cat' }] },
    allow: ['mcp__openpets__openpets_status'],
    args: ['-y', '@open-pets/mcp@1.2.3'],
    base_keymap: 'VSCode',
  });
  expect(redactJson(text)).toBe(text);
});

test('free text is redacted by name and by shape', () => {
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
  expect(diffOfAdding('{ /* \u001b[2J \u202e */ }')).toContain('/* \uFFFD[2J \uFFFD */');
});

test.each([
  ['add-json', '{"command":"pets","env":{"ANY":"hunter2"}}'],
  ['add-json', '{"url":"pets","headers":{"X-Any":"hunter2"}}'],
  ['--env', 'ANY=hunter2', '--', 'pets'],
])('a command with %s %s shows no secret', (...args) => {
  const run = { program: 'agent', args };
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

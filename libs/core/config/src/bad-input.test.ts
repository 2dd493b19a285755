import { execFileSync } from 'node:child_process';
import { mkdirSync, truncateSync } from 'node:fs';
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { failure, useHome } from '../test/home.ts';
import type { JsonFile } from './index.ts';

function useFile(content: string | Buffer, options: Partial<JsonFile> = {}, mode?: number) {
  const { sandbox, files } = useHome();
  const file = {
    path: sandbox.write('mcp.json', content, mode),
    syntax: 'json' as const,
    ...options,
  };
  return { file, files, editing: files.editJson(file, (json) => json.set(['servers', 'ours'], 1)) };
}

test.each([
  ['{\n  "a": 1\n  "b": 2\n}', 'syntax', 3, 'comma expected'],
  ['{\r\n  // note\r\n}', 'syntax', 2, 'comments are not allowed'],
  ['{\n  "a": 1,\n}', 'syntax', 3, 'comma before the closing bracket'],
  ['{"a": "C:\\Users"}', 'syntax', 1, 'invalid escape character'],
  ['{"a": NaN}', 'syntax', 1, 'starts with N is not in double quotes'],
  ['{\n\u00a0"a": 1}', 'syntax', 2, 'U+00A0'],
  ['{} {}', 'syntax', 1, 'end of file expected'],
  ['\n[]', 'shape', 2, 'not an object'],
  ['null', 'shape', 1, 'not an object'],
  ['{\n"servers": []}', 'shape', 2, '"servers" should be an object'],
  ['{"servers": null}', 'shape', 1, '"servers" should be an object'],
  ['{"servers": {},\n"servers": {}}', 'duplicate', 2, '"servers" occurs twice'],
  ['{"servers": {"ours": 1,\n\n"\\u006furs": 1}}', 'duplicate', 3, '"servers.ours" occurs twice'],
])('%j is refused with the file, the line and the cause', async (text, reason, line, cause) => {
  const { file, editing } = useFile(text);
  const error = await failure(editing);
  expect(error).toMatchObject({ _tag: 'InvalidFile', reason, line });
  expect(error.message).toContain(`${file.path}, line ${line}: `);
  expect(error.message).toContain(cause);
});

test.each([
  ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le')],
  ['UTF-16 without a mark', Buffer.from('{}', 'utf16le')],
  ['Latin-1', Buffer.from('{"a": "é"}', 'latin1')],
])('%s is refused as not UTF-8', async (_, bytes) => {
  expect(await failure(useFile(bytes).editing)).toMatchObject({ reason: 'encoding' });
});

test("a repeated key that is not on our path is the user's business", async () => {
  const [step] = await Effect.runPromise(useFile('{"a":1,"a":2}').editing);
  expect(step?.after?.toString()).toBe('{"a":1,"a":2,"servers":{"ours":1}}');
});

test('a read-only file is refused only when it has to change', async () => {
  expect(await failure(useFile('{}', {}, 0o444).editing)).toMatchObject({ reason: 'read-only' });
  expect(await Effect.runPromise(useFile('{"servers":{"ours":1}}', {}, 0o444).editing)).toEqual([]);
});

test('a file past the limit is refused without being read', async () => {
  const { file, editing } = useFile('{}');
  // Larger than a Buffer can be, so any attempt to read it would fail in another way.
  truncateSync(file.path, 64 * 1024 ** 3);
  expect((await failure(editing)).message).toContain('limit of 4 MiB');
});

test('a file that our entry would take past the limit is refused', async () => {
  const { editing } = useFile(`{"a":"${'x'.repeat(1010)}"}`, { maxBytes: 1024 });
  expect((await failure(editing)).message).toContain('would be larger than the limit of 1 KiB');
});

test('nesting is allowed to 128 levels, and refused past them', async () => {
  const nested = (depth: number) => `{"a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect(await Effect.runPromise(useFile(nested(128)).editing)).toHaveLength(1);
  for (const text of [
    nested(129),
    nested(1_000_000),
    '{"a":'.repeat(50_000),
    '[},'.repeat(50_000),
  ]) {
    expect(await failure(useFile(text).editing)).toMatchObject({ _tag: 'InvalidFile' });
  }
});

test("a folder or a named pipe in the file's place is refused without waiting", async () => {
  const { sandbox, files } = useHome();
  mkdirSync(sandbox.path('folder'));
  execFileSync('mkfifo', [sandbox.path('pipe')]);
  for (const name of ['folder', 'pipe']) {
    const error = await failure(files.readText({ path: sandbox.path(name) }));
    expect(error).toMatchObject({ reason: 'not-a-file' });
  }
});

test('reading a whole file as data takes a BOM or a blank, and names a broken line', async () => {
  const read = (text: string) => {
    const { file, files } = useFile(text);
    return files.readData(file);
  };
  expect(await Effect.runPromise(read('\uFEFF{"a":1}'))).toEqual({ a: 1 });
  expect(await Effect.runPromise(read(' \n'))).toEqual({});
  expect(await failure(read('{\n"a":}'))).toMatchObject({ reason: 'syntax', line: 2 });
});

import { readFileSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import * as Effect from 'effect/Effect';
import { expect, it } from 'vitest';
import { useCore } from '../test/scripted-relay.ts';
import { linkStore } from './store.ts';

const FILE = '.openpets/links.json';
const fixture = readFileSync(new URL('../fixtures/links-v1.json', import.meta.url), 'utf8');

it.each([
  ['as it was written', fixture],
  ['with a BOM and CRLF', `\ufeff${fixture.replaceAll('\n', '\r\n')}`],
])('opens a version 1 file %s', async (_, content) => {
  const sandbox = useSandbox();
  sandbox.write(FILE, content);
  const { read } = linkStore({ platform: process.platform, home: sandbox.home, env: {} });
  expect(await Effect.runPromise(read)).toEqual(JSON.parse(fixture).links);
});

it('names a damaged file, and leaves it alone', async () => {
  const sandbox = useSandbox();
  const damaged = fixture.slice(0, 30);
  sandbox.write(FILE, damaged);
  const core = await useCore(sandbox);
  expect(core.view().problems).toMatchObject([{ message: expect.stringContaining(FILE) }]);
  await expect(core.call('links.add', { name: 'a', command: ['true'] })).rejects.toThrow(FILE);
  expect(sandbox.read(FILE)).toBe(damaged);
});

import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { beforeEach, expect, it, vi } from 'vitest';
import { cached } from './cache.ts';

let root: string;
beforeEach(() => {
  root = useSandbox().project;
  vi.stubEnv('OPENPETS_TEST_AGENTS', root);
});

const writing = (text: string) => async (folder: string) =>
  writeFileSync(join(folder, 'file'), text);
const contentOf = (folder: string) => readFileSync(join(folder, 'file'), 'utf8');

it('installs again only when the recipe changes', async () => {
  await cached('tool', 'one', writing('first'));
  expect(contentOf(await cached('tool', 'one', writing('second')))).toBe('first');
  expect(contentOf(await cached('tool', 'two', writing('third')))).toBe('third');
});

it('keeps nothing of an install that fails', async () => {
  await expect(cached('tool', 'one', () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  expect(readdirSync(root)).toEqual([]);
});

it('keeps one of two installs that run at once', async () => {
  const both = await Promise.all(
    ['first', 'second'].map((text) => cached('tool', 'one', writing(text))),
  );
  expect(both.map(contentOf)).toEqual(['first', 'first']);
  expect(readdirSync(root)).toHaveLength(2);
});

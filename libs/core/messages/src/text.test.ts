import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from '@open-pets/protocol';
import { describe, expect, it } from 'vitest';
import { createTranslator } from './translator.ts';

const TEXT = fileURLToPath(new URL('../text', import.meta.url));
const ROOT = join(TEXT, '../../../..');

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      return ['node_modules', 'dist', 'test', 'e2e'].includes(entry.name) ? [] : sourcesIn(path);
    }
    return /(?<!\.test)\.(ts|vue)$/.test(entry.name) ? [readFileSync(path, 'utf8')] : [];
  });
}

const source = ['apps', 'libs'].flatMap((folder) => sourcesIn(join(ROOT, folder))).join('\n');
const placeholdersOf = (text = '') => [...new Set(text.match(/\{\w+\}/g))].sort();

describe.each(readdirSync(TEXT))('%s', (area) => {
  const read = (language: string): Record<string, string> =>
    JSON.parse(readFileSync(join(TEXT, area, `${language}.json`), 'utf8'));
  const english = read('en');
  const keys = Object.keys(english);

  it('has only keys that start with its name, and that the source uses', () => {
    expect(keys.filter((key) => !key.startsWith(`${area}.`))).toEqual([]);
    // A description's key is its English text, which a browser test checks against the host's.
    const isUsed = (key: string) =>
      key === `descriptions.${english[key]}` ||
      source.includes(`'${key}'`) ||
      source.includes(`"${key}"`);
    expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  });

  it('has every key that the source asks it for', () => {
    const asked = source.matchAll(
      new RegExp(`(?:\\bt\\(\\s*'|message=")(${area}\\.[\\w.-]+)`, 'g'),
    );
    expect([...asked].map(([, key]) => key).filter((key) => !keys.includes(key))).toEqual([]);
  });

  it.each(LANGUAGES)(
    'has the same keys and placeholders in %s, and each message works',
    (language) => {
      const messages = read(language);
      expect(Object.keys(messages).sort()).toEqual([...keys].sort());

      const t = createTranslator(language, messages);
      for (const [key, message] of Object.entries(messages)) {
        expect(placeholdersOf(message), key).toEqual(placeholdersOf(english[key]));
        // This throws on bad syntax, such as a bare "@".
        expect(t(key, { count: 2 }).trim(), key).not.toBe('');
      }
    },
  );
});

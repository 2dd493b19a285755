import { expect, it } from 'vitest';
import { createTranslator } from './translator.ts';

it('chooses between singular and plural by count, where a language has both', () => {
  const es = createTranslator('es', { pets: '{count} mascota | {count} mascotas' });
  const ja = createTranslator('ja', { pets: '{count} 匹' });
  expect([0, 1, 2].map((count) => es('pets', { count }))).toEqual([
    '0 mascotas',
    '1 mascota',
    '2 mascotas',
  ]);
  expect([0, 1, 2].map((count) => ja('pets', { count }))).toEqual(['0 匹', '1 匹', '2 匹']);
});

it('leaves a value as it is, whatever syntax it holds', () => {
  const t = createTranslator('en', { hello: 'Hello, {name}' });
  expect(t('hello', { name: '<i>@:hello | {name} $&' })).toBe('Hello, <i>@:hello | {name} $&');
});

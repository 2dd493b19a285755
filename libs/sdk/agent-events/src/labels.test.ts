import { expect, it } from 'vitest';
import { cleanLabel } from './labels.ts';

it.each(['\u200b', ' \u200c\u200d \ufeff', '\u3164\u2800', '\u{e0041}\ufe0f', '\xad\u2060'])(
  'takes %j, which draws nothing, for no name',
  (name) => expect(cleanLabel(name)).toBe(''),
);

it.each(['👩\u200d💻', '❤\ufe0f', 'می\u200cخواهم'])(
  'keeps the joiners and selectors in %s',
  (name) => expect(cleanLabel(name)).toBe(name),
);

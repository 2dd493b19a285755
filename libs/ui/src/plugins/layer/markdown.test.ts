import { expect, it } from 'vitest';
import { spansOf } from './markdown.ts';

it('marks bold, italics and code', () => {
  expect(spansOf('**Tea** is *hot*: `a*b*`, _now_')).toEqual([
    { tag: 'strong', text: 'Tea' },
    { tag: 'span', text: ' is ' },
    { tag: 'em', text: 'hot' },
    { tag: 'span', text: ': ' },
    { tag: 'code', text: 'a*b*' },
    { tag: 'span', text: ', ' },
    { tag: 'em', text: 'now' },
  ]);
});

it.each(['[a](https://example.com)', '<b>a</b>', '2 * 3 * 4', 'snake_case_name', '* one\n* two'])(
  'leaves %j as it is',
  (text) => expect(spansOf(text)).toEqual([{ tag: 'span', text }]),
);

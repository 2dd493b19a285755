import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidFile } from '../errors.ts';
import { readBlock, removeBlock, setBlock } from './markdown.ts';

const markers = { start: '<!-- A:START -->', end: '<!-- A:END -->' };
const { start, end } = markers;
const set = (text: string, body = 'one\ntwo') => setBlock('/notes.md', text, markers, body);
const remove = (text: string) => removeBlock('/notes.md', text, markers);
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces)).map((all) => all.join(''));
const PROSE = ['\n', '\r\n', '\r', ' ', '\t', '# é', `see ${start}.`, '<!-- B:START -->', '$&'];

test("a block goes last, in the file's own line breaks", () => {
  expect(set('# Mine\r\n')).toBe(`# Mine\r\n\r\n${start}\r\none\r\ntwo\r\n${end}\r\n`);
  expect(set('# Mine')).toBe(`# Mine\n\n${start}\none\ntwo\n${end}`);
});

test('what the user wrote around a block outlives its update and its removal', () => {
  const text = `above\n\n${start}\nold\n${end}\nbelow\n`;
  expect(set(text, 'new')).toBe(text.replace('old', 'new'));
  expect(remove(text)).toBe('above\nbelow\n');
});

test.each([
  [`a\n${start}\nb\n`, 2],
  [`a\r\n\r\n${end}\r\n`, 3],
  [`${end}\n${start}\n`, 1],
  [`${start}\n${end}\n${start}\n${end}\n`, 3],
])('unpaired or repeated markers are refused with their line: %j', (text, line) => {
  for (const edit of [set, remove]) {
    expect(() => edit(text)).toThrow(expect.objectContaining({ reason: 'markers', line }));
  }
});

test('set, update and remove is the identity on generated text', () => {
  const property = fc.property(textOf(...PROSE), (text) => {
    const updated = set(set(text), '$& three');
    expect(readBlock('/notes.md', updated, markers)).toBe('$& three');
    expect(remove(updated)).toBe(text);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('any mix of markers is either refused or left with one block', () => {
  const property = fc.property(
    textOf(...PROSE, start, end, `\n${start}\n`, `\n${end}\n`),
    (text) => {
      let edited: string;
      try {
        edited = set(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InvalidFile);
        return;
      }
      expect(readBlock('/notes.md', edited, markers)).toBe('one\ntwo');
      expect(readBlock('/notes.md', remove(edited), markers)).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

import { expect, test } from 'vitest';
import { inkedArea } from './inked-area.ts';

/** A digit is a pixel's alpha. */
const picture = (...rows: string[]) => ({
  data: Uint8ClampedArray.from([...rows.join('')].flatMap((alpha) => [9, 9, 9, Number(alpha)])),
  width: rows[0].length,
  height: rows.length,
});

test('keeps every pixel that shows, however faintly, and nothing of a blank picture', () => {
  expect(inkedArea(picture('0000', '0090', '0101'))).toEqual({ x: 1, y: 1, width: 3, height: 2 });
  expect(inkedArea(picture('90', '00'))).toEqual({ x: 0, y: 0, width: 1, height: 1 });
  expect(inkedArea(picture('00', '00'))).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxAt } from '../sprite/box.ts';
import { GAP_PX, stageSize } from './stage-size.ts';

test('pets keep their size while there is room, then shrink, then crowd', () => {
  expect(stageSize(3, 1.5, 1280)).toMatchObject({ scale: 1.5, crowded: false });
  expect(stageSize(7, 0.75, 1040)).toMatchObject({ scale: 0.6875, crowded: false });
  expect(stageSize(7, 0.75, 380)).toMatchObject({ scale: 0.4375, crowded: true });
});

test('a pet fits its place, and pets that are not crowded fit one row', () => {
  const cases = fc.tuple(
    fc.integer({ min: 1, max: 30 }),
    fc.double({ min: 0.5, max: 1.5, noNaN: true }),
    fc.integer({ min: 240, max: 4000 }),
  );
  fc.assert(
    fc.property(cases, ([count, wanted, width]) => {
      const { scale, placeWidth, crowded } = stageSize(count, wanted, width);
      expect(scale).toBeLessThanOrEqual(wanted);
      expect(boxAt(scale).width).toBeLessThanOrEqual(placeWidth);
      expect((crowded ? 1 : count) * (placeWidth + GAP_PX)).toBeLessThan(width);
    }),
    { seed: 1 },
  );
});

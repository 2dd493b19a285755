import { beforeAll, expect, test } from 'vitest';
import { showLanguage } from '../language/translate.ts';
import { elapsed } from './elapsed.ts';

const SINCE = Date.UTC(2027, 0, 1);

beforeAll(() => showLanguage('en'));

test.each([
  [-5_000, '0s', 1_000],
  [0, '0s', 1_000],
  [9_999, '9s', 10_000],
  [12_000, '10s', 15_000],
  [59_999, '55s', 60_000],
  [60_000, '1m', 120_000],
  [3_599_000, '59m', 3_600_000],
  [3_900_000, '1h 5m', 3_960_000],
  [93_600_000, '1d 2h', 97_200_000],
])('%i ms reads as %s, and changes at %i', (span, text, changesAt) => {
  expect(elapsed(SINCE, SINCE + span)).toEqual({ text, until: SINCE + changesAt });
});

test('clocks that began at different moments of a second tick together', () => {
  const now = SINCE + 8_000;
  expect(elapsed(SINCE + 130, now).until).toBe(elapsed(SINCE + 2_870, now).until);
});

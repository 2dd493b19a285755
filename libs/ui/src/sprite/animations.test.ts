import { ANIMATION_OF, REACTIONS } from '@open-pets/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type AnimationName, frameAt, withGaze } from './animations.ts';

const START = Date.UTC(2027, 0, 1);
const STANDARD = { cellWidth: 192, cellHeight: 208, columns: 8, rows: 9 };
const FRAMES_IN_ROW = [6, 8, 8, 4, 5, 8, 6, 6, 6];

/** The first frames that a timer would draw, as `row:column`. */
function play(name: AnimationName, count: number, layout = STANDARD) {
  let now = START;
  return Array.from({ length: count }, () => {
    const { cell, until = NaN } = frameAt(name, layout, START, now);
    now = until;
    return `${Math.floor(cell / layout.columns)}:${cell % layout.columns}`;
  }).join(' ');
}

test('each reaction has its row, and only a wait has the waiting one', () => {
  const rows = REACTIONS.map((reaction) => [reaction, parseInt(play(ANIMATION_OF[reaction], 1))]);
  expect(Object.fromEntries(rows)).toEqual({
    idle: 0,
    waving: 3,
    success: 4,
    celebrating: 4,
    error: 5,
    waiting: 6,
    testing: 7,
    working: 7,
    editing: 7,
    running: 7,
    thinking: 8,
  });
});

test('a looping row goes round', () => {
  expect(play('review', 8)).toBe('8:0 8:1 8:2 8:3 8:4 8:5 8:0 8:1');
});

test('a one-shot row plays twice, and then the pet rests', () => {
  expect(play('waving', 10)).toBe('3:0 3:1 3:2 3:3 3:0 3:1 3:2 3:3 0:0 0:1');
});

test('a pack may name its own cells, or have a smaller grid', () => {
  const small = { ...STANDARD, columns: 2, rows: 3, cells: { review: [5, 2, 3] } };
  expect(play('review', 4, small)).toBe('2:1 1:0 1:1 2:1');
  expect(play('running', 3, small)).toBe('0:0 0:1 0:0');
});

test('only a pet at rest looks about, and only with a version 2 sheet', () => {
  const second = { ...STANDARD, rows: 11 };
  const cellOf = (name: AnimationName, layout = second) =>
    withGaze(frameAt(name, layout, START, START), layout, 12).cell;
  expect([cellOf('idle'), cellOf('waiting'), cellOf('idle', STANDARD)]).toEqual([84, 48, 0]);
});

test('a sleeping pet asks for no timer', () => {
  expect(frameAt('asleep', STANDARD, START, START + 5000).until).toBeUndefined();
});

test('at any time, even after the clock is set back, the cell is drawn and the next differs', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(ANIMATION_OF)),
      fc.integer({ min: 0, max: 999 }),
      fc.integer({ min: -1e9, max: 1e9 }),
      (name, offset, age) => {
        const startedAt = START + offset;
        const frame = frameAt(name, STANDARD, startedAt, startedAt + age);
        expect(frame.cell % 8).toBeLessThan(FRAMES_IN_ROW[Math.floor(frame.cell / 8)]);
        expect(frame.until).toBeGreaterThan(startedAt + age);
        expect(frameAt(name, STANDARD, startedAt, frame.until).cell).not.toBe(frame.cell);
      },
    ),
    { seed: 1 },
  );
});

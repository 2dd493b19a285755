import { expect, it } from 'vitest';
import { chooseWindow, isInSight } from './choose-window.ts';

const bounds = { x: 0, y: 0, width: 800, height: 600 };
const window = (id, pid, fields = {}) => ({ id, pid, bounds, visible: true, ...fields });
const windows = [window(1, 10), window(2, 20), window(3, 20)];

it.each([
  ['the nearest ancestor, over an inherited id', { pids: [5, 10, 20], windowId: 3 }, 1, true],
  ['the id, among one program’s windows', { pids: [5, 20], windowId: 3 }, 3, true],
  ['the front one of several, as a guess', { pids: [5, 20] }, 2, false],
  ['the id alone, when no ancestor has a window', { pids: [5], windowId: 2 }, 2, true],
])('chooses %s', (_, clues, id, certain) => {
  expect(chooseWindow(windows, clues)).toMatchObject({ window: { id }, certain });
});

it('chooses none for a window that has closed', () => {
  expect(chooseWindow([window(1, undefined)], { pids: [], windowId: 9 })).toBeUndefined();
});

it('sees a window unless a visible one hides all of it', () => {
  const terminal = window(1, 10);
  const behind = (front) => isInSight(terminal, [front, terminal]);
  expect(behind(window(2, 20))).toBe(false);
  expect(behind(window(2, 20, { visible: false }))).toBe(true);
  expect(behind(window(2, 20, { bounds: { ...bounds, x: 50 } }))).toBe(true);
});

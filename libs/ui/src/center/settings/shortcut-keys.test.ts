import { expect, test } from 'vitest';
import { acceleratorOf } from './shortcut-keys.ts';

test.each([
  ['a letter', { key: 'n', code: 'KeyN', ctrlKey: true, altKey: true }, 'Ctrl+Alt+N'],
  ['a letter that the layout has moved', { key: 'a', code: 'KeyQ', metaKey: true }, 'Super+A'],
  ['a letter under Option', { key: '∆', code: 'KeyJ', altKey: true }, 'Alt+J'],
  ['a shifted digit', { key: '!', code: 'Digit1', ctrlKey: true, shiftKey: true }, 'Ctrl+Shift+1'],
  ['punctuation', { key: '.', code: 'Period', ctrlKey: true }, 'Ctrl+.'],
  ['an arrow', { key: 'ArrowUp', code: 'ArrowUp', altKey: true }, 'Alt+Up'],
  ['a function key alone', { key: 'F9', code: 'F9' }, 'F9'],
  ['a modifier alone', { key: 'Control', code: 'ControlLeft', ctrlKey: true }, undefined],
  ['a capital', { key: 'N', code: 'KeyN', shiftKey: true }, undefined],
])('reads %s', (_name, press, keys) => {
  expect(acceleratorOf(press)).toBe(keys);
});

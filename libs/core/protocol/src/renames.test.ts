import { expect, it, vi } from 'vitest';
import { retryWhileInUse } from './renames.ts';

function failing(code, times) {
  return vi.fn(() => {
    if (times-- > 0) throw Object.assign(new Error(code), { code });
  });
}

it.each(['EPERM', 'EBUSY'])('gets past a brief %s on Windows', (code) => {
  const work = failing(code, 2);
  retryWhileInUse(work, 'win32');
  expect(work).toHaveBeenCalledTimes(3);
});

it.each([
  ['win32', 'EBUSY', 7],
  ['win32', 'ENOENT', 1],
  ['linux', 'EPERM', 1],
])('on %s, throws a lasting %s at try %i', (platform, code, tries) => {
  const work = failing(code, Infinity);
  expect(() => retryWhileInUse(work, platform)).toThrow(code);
  expect(work).toHaveBeenCalledTimes(tries);
});

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { allowedPlace, footprint, roomBelow } from '../decisions/layout.ts';
import { Walker } from './walker.ts';

const DESK = { workAreas: [{ x: 0, y: 0, width: 1600, height: 900 }], scale: 0.75 };
const HOME = { x: 800, y: 500 };
const FREE = { mayMove: true, strolls: false, habits: {} };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function petOnDesk(leeway = {}) {
  const pet = { path: [HOME], heading: undefined, pointer: HOME, isUserAway: false };
  const place = () => pet.path.at(-1);
  const bounds = () => footprint(place(), DESK.scale);
  const freeNear = (wanted) => allowedPlace(wanted, undefined, DESK);
  const walker = new Walker({
    place,
    bounds,
    outlook: () => ({ place: place(), corner: bounds(), home: HOME, freeNear, random: () => 0 }),
    roomBelow: () => roomBelow({ place: place() }, DESK),
    stepTo: (wanted) => pet.path.push(freeNear(wanted)),
    face: (heading) => (pet.heading = heading),
    pointer: () => pet.pointer,
    isUserAway: () => pet.isUserAway,
  });
  walker.allow({ ...FREE, ...leeway });
  return Object.assign(pet, { walker, place });
}

it('runs the way that it goes, and holds no timer before or after', async () => {
  const pet = petOnDesk();
  expect(vi.getTimerCount()).toBe(0);
  const arrived = pet.walker.go({ kind: 'by', x: -100, y: 0 });
  vi.advanceTimersByTime(300);
  expect(pet.heading).toBe('left');
  vi.advanceTimersByTime(500);
  await arrived;
  expect([pet.place(), pet.heading, vi.getTimerCount()]).toEqual([
    { x: 700, y: 500 },
    undefined,
    0,
  ]);
});

it('ends a trip for a later one, and stops dead when it may not move', async () => {
  const pet = petOnDesk();
  const first = pet.walker.go({ kind: 'by', x: -100, y: 0 });
  const second = pet.walker.go({ kind: 'by', x: 100, y: 0 });
  await first;
  vi.advanceTimersByTime(350);
  const stoppedAt = pet.place();
  pet.walker.allow({ mayMove: false, strolls: true, habits: { physics: { gravity: true } } });
  await second;
  await pet.walker.go({ kind: 'home' });
  expect(stoppedAt.x).toBeGreaterThan(HOME.x);
  expect([pet.place(), pet.heading, vi.getTimerCount()]).toEqual([stoppedAt, undefined, 0]);
});

it.each([0, 0.5, 1])('falls with a bounce of %d, and comes to rest on the ground', (bounce) => {
  const pet = petOnDesk({ habits: { physics: { gravity: true, bounce } } });
  vi.advanceTimersByTime(30_000);
  const heights = pet.path.map(({ y }) => y);
  const hasBounced = heights.slice(heights.indexOf(900)).some((y) => y < 900);
  expect([pet.place(), hasBounced, vi.getTimerCount()]).toEqual([
    { x: 800, y: 900 },
    bounce > 0,
    0,
  ]);
});

it('catches up with the pointer each time that it leaves', () => {
  const pet = petOnDesk({ habits: { followCursor: { enabled: true } } });
  for (const [x, stop] of [
    [100, 261],
    [1500, 1339],
  ]) {
    pet.pointer = { x, y: 403 };
    vi.advanceTimersByTime(10_000);
    expect([pet.place(), pet.heading]).toEqual([{ x: stop, y: 500 }, undefined]);
  }
});

it('strolls with pauses, near home, and only while the user is there', () => {
  const pet = petOnDesk({ strolls: true });
  vi.advanceTimersByTime(5_000);
  expect(pet.place()).toEqual({ x: 740, y: 500 });
  vi.advanceTimersByTime(8_000);
  expect(pet.place()).toEqual({ x: 740, y: 500 });
  vi.advanceTimersByTime(600_000);
  expect(Math.min(...pet.path.map(({ x }) => x))).toBe(620);

  pet.isUserAway = true;
  vi.advanceTimersByTime(5_000);
  const steps = pet.path.length;
  vi.advanceTimersByTime(600_000);
  pet.walker.allow(FREE);
  expect([pet.path.length, vi.getTimerCount()]).toEqual([steps, 0]);
});

import { describe, expect, it } from 'vitest';
import { followingStep, gazeToward } from './habits.ts';
import { layOut } from './layout.ts';
import { batteryEvent, idleEvent } from './machine-events.ts';
import { placeOnTrip, planStroll, planTrip } from './trips.ts';

const place = { x: 1000, y: 800 };
const outlook = {
  place,
  corner: { x: 900, y: 600 },
  home: { x: 1400, y: 900 },
  freeNear: (wanted) => wanted,
  random: () => 0.25,
};

describe('a trip', () => {
  it.each([
    [{ kind: 'by', x: -30, y: 40 }, { x: 970, y: 840 }, 700],
    [{ kind: 'by', x: 0, y: 0, durationMs: -1 }, place, 250],
    [{ kind: 'by', x: -3000, y: 4000, durationMs: 9e9 }, { x: 904, y: 928 }, 1500],
    [{ kind: 'wander' }, { x: 1000, y: 880 }, 700],
    [{ kind: 'wander', distance: 5000 }, { x: 1000, y: 960 }, 700],
    [{ kind: 'to', x: 0, y: 0, durationMs: 9e9 }, { x: 100, y: 200 }, 10_000],
    [{ kind: 'home' }, outlook.home, 700],
  ])('keeps to its limits: %o', (move, to, durationMs) => {
    expect(planTrip(move, outlook)).toMatchObject({ from: place, to, durationMs });
  });

  it.each([
    ['linear', 40],
    ['ease-in', 10],
    ['ease-out', 70],
    ['ease-in-out', 25],
  ])('has come %s to %d pixels of 160 in a quarter of its time', (easing, x) => {
    const trip = { from: { x: 0, y: 0 }, to: { x: 160, y: 0 }, durationMs: 400, easing };
    expect([0, 100, 999].map((ms) => placeOnTrip(trip, ms).x)).toEqual([0, x, 160]);
  });
});

it('strolls on the level, away from a wall, and back when it is far from home', () => {
  const atHome = { ...outlook, home: place };
  expect(planStroll(atHome).to).toEqual({ x: 905, y: 800 });
  const freeNear = ({ x, y }) => ({ x: Math.max(x, place.x), y });
  expect(planStroll({ ...atHome, freeNear }).to).toEqual({ x: 1095, y: 800 });
  expect(planStroll(outlook).to).toEqual({ x: 1095, y: 800 });
});

it('leaves a stray where it is, unless that is where another stands', () => {
  const desk = { workAreas: [{ x: 0, y: 0, width: 1600, height: 900 }], scale: 0.75 };
  const stray = { chosen: { x: 200, y: 400 }, last: { place }, hasStrayed: true };
  const other = { last: { place } };
  expect(layOut([stray], desk).get(stray).place).toEqual(place);
  const both = layOut([stray, other], desk);
  expect([both.get(other).place, both.get(stray).place]).toEqual([place, { x: 804, y: 800 }]);
});

const bounds = { x: -30, y: -40, width: 60, height: 80 };

it('follows faster with less lag, and stops short of the pointer', () => {
  const far = { x: 714, y: 0 };
  expect([0, 1].map((lag) => followingStep(bounds, far, lag).x)).toEqual([320, 20]);
  expect(followingStep(bounds, { x: 74, y: 0 })).toEqual({ x: 0, y: 0 });
});

it.each([
  [0, -100, 0],
  [100, -100, 2],
  [100, 0, 4],
  [0, 100, 8],
  [-100, 0, 12],
  [-40, -100, 15],
  [-5, -100, 0],
  [10, 10, undefined],
  [400, 0, undefined],
])('looks at a pointer at %d, %d with still %s', (x, y, still) => {
  expect(gazeToward(bounds, { x, y })).toBe(still);
});

const eventsOf = (compare, readings) =>
  readings.flatMap((now, index) => compare(readings[index - 1], now) ?? []);

it('tells once that the user has left, and once that they are back', () => {
  expect(eventsOf(idleEvent, [5, 119, 134, 149, 2, 17])).toEqual([
    { name: 'idle:enter', payload: { idleSeconds: 134 } },
    { name: 'idle:exit', payload: { idleSeconds: 149 } },
  ]);
});

it('tells of a low battery once, and never while it charges', () => {
  const readings = [21, 20, 19].map((percent) => ({ percent, charging: false }));
  expect(eventsOf(batteryEvent, [{ percent: 5, charging: true }, undefined, ...readings])).toEqual([
    { name: 'power:battery-low', payload: { percent: 20 } },
  ]);
});

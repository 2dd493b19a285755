import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { intersection } from './geometry.ts';
import { allowedPlace, footprint, layOut, windowBounds } from './layout.ts';

const laptop = { x: 0, y: 25, width: 1366, height: 700 };
const monitor = { x: -1920, y: -200, width: 1920, height: 1040 };
const desk = { workAreas: [laptop], scale: 0.75 };
const twoDisplays = { ...desk, workAreas: [laptop, monitor] };

const placesOf = (pets, on = desk) => {
  const placements = layOut(pets, on);
  return pets.map((pet) => placements.get(pet).place);
};
const newcomers = (count, fields = {}) => Array.from({ length: count }, () => ({ ...fields }));

function expectApartInside(places, area, scale = desk.scale) {
  const boxes = places.map((place) => footprint(place, scale));
  for (const [index, box] of boxes.entries()) {
    expect(intersection(box, area)).toEqual(box);
    expect(boxes.slice(0, index).filter((other) => intersection(box, other))).toEqual([]);
  }
}

describe('free pets', () => {
  it('line up along the bottom, from the right', () => {
    const places = placesOf(newcomers(6));
    expect(places.map(({ x }) => x)).toEqual([1206, 1010, 814, 618, 422, 226]);
    expect(new Set(places.map(({ y }) => y))).toEqual(new Set([725]));
  });

  it('never overlap or leave the display, wherever six of them were put', () => {
    const coordinate = fc.integer({ min: -4000, max: 4000 });
    const chosen = fc.option(fc.record({ x: coordinate, y: coordinate }), { nil: undefined });
    const six = fc.array(fc.record({ chosen }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(six, fc.constantFrom(0.5, 0.75, 1, 1.25), (pets, scale) =>
        expectApartInside(placesOf(pets, { workAreas: [monitor], scale }), monitor, scale),
      ),
      { seed: 1 },
    );
  });

  it('take a second row at the largest size on a small display', () => {
    const on = { workAreas: [{ ...laptop, height: 728 }], scale: 1.5 };
    expectApartInside(placesOf(newcomers(6), on), on.workAreas[0], 1.5);
  });

  it('stay put when one leaves, and a newcomer takes the gap', () => {
    const [first, second, third] = placesOf(newcomers(3));
    const pets = [{}, { last: { place: first } }, { last: { place: third } }];
    expect(placesOf(pets)).toEqual([second, first, third]);
  });

  it('come over from a display that is unplugged, and go back when it returns', () => {
    const chosen = { x: -900, y: 600 };
    const [rescued] = placesOf([{ chosen, last: { place: chosen } }]);
    expectApartInside([rescued], laptop);
    expect(placesOf([{ chosen, last: { place: rescued } }], twoDisplays)).toEqual([chosen]);
  });
});

describe('confined pets', () => {
  const terminal = { x: 100, y: 100, width: 640, height: 420 };

  it('share a terminal without overlap, wherever the user once put them', () => {
    const pets = newcomers(4, { terminal, chosen: { x: 1200, y: 700 } });
    expectApartInside(placesOf(pets), terminal);
  });

  it('ride along with it, even to another display, and stay when they are let go', () => {
    const last = { place: { x: 300, y: 400 }, terminal };
    const moved = { ...terminal, x: -1000, y: 150 };
    expect(placesOf([{ terminal: moved, last }], twoDisplays)).toEqual([{ x: -800, y: 450 }]);
    expect(placesOf([{ last }])).toEqual([last.place]);
  });

  it('cannot be dragged out', () => {
    expectApartInside([allowedPlace({ x: 1300, y: 0 }, terminal, desk)], terminal);
  });

  it.each([
    ['half off the display', { ...terminal, x: 1100, y: 600 }],
    ['smaller than the pet', { x: 1340, y: 700, width: 20, height: 20 }],
    ['on no display', { ...terminal, x: 9000 }],
  ])('stay on the display when the terminal is %s', (_, odd) => {
    expectApartInside(placesOf([{ terminal: odd }]), laptop);
  });
});

describe('a window', () => {
  it('hangs above its place, with its empty part free to leave the display', () => {
    const bounds = { x: -60, y: -290, width: 320, height: 520 };
    expect(windowBounds({ x: 100, y: 230 }, [], desk)).toEqual(bounds);
  });

  it('steps in from the edges while the list is open', () => {
    const list = { x: 2, y: 100, width: 316, height: 200 };
    expect(windowBounds({ x: 100, y: 230 }, [list], desk)).toMatchObject({ x: -2, y: 25 - 100 });
  });
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assignSeats } from './seats.ts';

const pets = new Map(
  ['builtin', 'a', 'b', 'c', 'spare', 'broken'].map((id) => [
    id,
    { id, displayName: id, builtIn: id === 'builtin', broken: id === 'broken' },
  ]),
);
const pool = {
  defaultPetId: 'builtin',
  petPoolEnabled: true,
  petPool: ['gone', 'a', 'broken', 'builtin', 'b', 'c'],
};

function seat(requests, settings = pool) {
  const holders = requests.map((requestedPetId, index) => ({ key: String(index), requestedPetId }));
  const seats = assignSeats(holders, new Map(), { pets, settings }, () => 0);
  return holders.map(({ key }) => seats.get(key).fallbackReason ?? seats.get(key).pet.id);
}

it('fills the slots in order, skipping pets that cannot serve, and then picks at random', () => {
  expect(seat(Array(5).fill(undefined))).toEqual(['a', 'b', 'c', 'spare', 'a']);
});

it('shares the default pet while the pool is off', () => {
  expect(seat([undefined, undefined, 'b'], { ...pool, petPoolEnabled: false })).toEqual([
    'builtin',
    'builtin',
    'b',
  ]);
});

it('lets a request bypass the pool, and says why one falls back', () => {
  expect(seat([undefined, 'a', 'builtin', 'Bad Id', 'gone', 'broken'])).toEqual([
    'b',
    'a',
    'builtin',
    'invalid_pet_id',
    'pet_not_installed',
    'pet_broken',
  ]);
  expect(seat([undefined], { ...pool, petPoolEnabled: false, defaultPetId: 'broken' })).toEqual([
    'default_broken_fallback_builtin',
  ]);
});

it("never leaks a slot, moves a pet's only holder, or lets two share while a pet is free", () => {
  const property = fc.property(fc.array(fc.nat(7), { minLength: 1, maxLength: 60 }), (toggles) => {
    const present = new Set();
    let seats = new Map();
    for (const key of toggles.map(String)) {
      const joins = !present.delete(key) && present.add(key);
      const taken = new Set([...seats.values()].map(({ pet }) => pet.id));
      const next = assignSeats(
        [...present].map((each) => ({ key: each })),
        seats,
        { pets, settings: pool },
      );

      expect(new Set(next.keys())).toEqual(present);
      const holdersOf = (pet) => [...seats.values()].filter((seat) => seat.pet === pet).length;
      const moved = [...next].filter(
        ([each, { pet }]) => each !== key && pet !== seats.get(each).pet,
      );
      expect(moved.length).toBeLessThanOrEqual(joins ? 0 : 1);
      for (const [each] of moved) expect(holdersOf(seats.get(each).pet)).toBeGreaterThan(1);
      const inUse = new Set([...next.values()].map(({ pet }) => pet.id));
      expect(inUse.size).toBe(Math.min(present.size, 4));
      const firstFree = ['a', 'b', 'c', 'spare'].find((id) => !taken.has(id));
      if (joins && firstFree) expect(next.get(key).pet.id).toBe(firstFree);
      seats = next;
    }
  });
  fc.assert(property, { seed: 3 });
});

import { expect, it } from 'vitest';
import { createMockContext } from '../testing.ts';

it('moves a pet, and tells its place only to a plugin with pets:read', async () => {
  const { ctx, calls } = createMockContext();
  await ctx.pet.moveTo({ x: 100, y: 50 }, { easing: 'ease-in' });
  await ctx.pets.default.moveBy({ x: -10, y: 5 });
  await ctx.pet.physics({ gravity: true, bounce: 7, climbEdges: true });
  await expect(ctx.pet.moveBy({ x: NaN, y: 0 })).rejects.toThrow('x must be of type number');
  await expect(ctx.pets.get('bolt').wander()).rejects.toThrow('"bolt" is not out');

  expect(calls.moves.map(({ kind }) => kind)).toEqual(['to', 'by']);
  expect(calls.habits).toEqual([{ petId: 'default', physics: { gravity: true, bounce: 1 } }]);
  expect(await ctx.pet.getState()).toMatchObject({ position: { x: 90, y: 55 }, dragging: false });
  expect(await createMockContext({ permissions: [] }).ctx.pet.getState()).toEqual({
    petId: 'default',
    currentAnimation: 'idle',
    visible: true,
    needsYou: 0,
  });
});

it('ticks only while the pet shows and is not held, and tells of the pets that are out', async () => {
  const { ctx, harness } = createMockContext();
  let elapsed = 0;
  const lists = [];
  const stop = ctx.pet.onTick((ms) => (elapsed += ms));
  ctx.pets.onChange((pets) => lists.push(pets.map(({ id, kind }) => `${id} ${kind}`)));

  const totals = [];
  for (const step of [
    () => undefined,
    () => harness.emit('pet:dragStart'),
    () => harness.emit('pet:dragEnd'),
    () => harness.setPets([{ id: 'default', visible: false }, { id: 'bolt' }]),
    () => harness.setPets([{ id: 'default' }]),
    stop,
  ]) {
    await step();
    await harness.clock.advance('1s');
    totals.push(elapsed);
  }
  expect(totals).toEqual([1000, 1000, 2000, 2000, 3000, 3000]);
  expect(lists).toEqual([['default default', 'bolt agent'], ['default default']]);
});

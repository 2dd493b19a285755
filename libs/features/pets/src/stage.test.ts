import { expect, it } from 'vitest';
import { useCore } from '../test/core.ts';
import { packOf, writeFolder } from '../test/packs.ts';

const petsOnStage = (core) => core.view().stage.map(({ petId }) => petId);

it('takes a pet off the stage at once when it is removed amid a reaction', async () => {
  const core = await useCore();
  const path = writeFolder(core.sandbox, 'mochi', packOf());
  await core.call('pets.install-local', { path, kind: 'folder' });
  await core.event('a', 'done', { pet: 'mochi' });
  expect(petsOnStage(core)).toEqual(['builtin', 'mochi']);
  await core.call('pets.remove', { petId: 'mochi' });
  expect(petsOnStage(core)).toEqual(['builtin']);
});

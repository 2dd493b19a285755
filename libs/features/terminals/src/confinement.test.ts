import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { spyOnTerminals, useCore } from '../test/core.ts';

it('looks at windows only while a pet is confined', async () => {
  const look = spyOnTerminals('boundsOf').mockResolvedValue({});
  const sandbox = useSandbox();
  sandbox.env.DISPLAY = 'never-opened';
  const { call, event, pass, petIds } = await useCore(sandbox);
  async function looksAgain() {
    await pass(1_000);
    look.mockClear();
    await pass(5_000);
    return look.mock.calls.length > 0;
  }

  await call('settings.update', { petPoolEnabled: true });
  await event('pooled', 'prompt', { pid: process.pid });
  await event('unknown-pet', 'prompt', { pid: process.pid, pet: 'nobody' });
  await call('lease.acquire', { requestedPetId: petIds[1] });
  expect(await looksAgain()).toBe(false);

  await event('asked', 'prompt', { pid: process.pid, pet: petIds[2] });
  expect(await looksAgain()).toBe(true);
  await call('settings.update', { petConfinementEnabled: false });
  expect(await looksAgain()).toBe(false);
  await call('settings.update', { petConfinementEnabled: true });
  expect(await looksAgain()).toBe(true);
  await event('asked', 'end');
  expect(await looksAgain()).toBe(false);
});

import * as Effect from 'effect/Effect';
import { expect, it } from 'vitest';
import { checkAddress } from './store.ts';

const check = (bind: string, port: number, acknowledgeUnencrypted?: boolean) =>
  Effect.runPromise(checkAddress({ bind, port, acknowledgeUnencrypted }));

it('needs an acknowledgement for any address but loopback', async () => {
  await expect(check('127.0.0.1', 4_000)).resolves.toEqual({ bind: '127.0.0.1', port: 4_000 });
  await expect(check('10.0.0.2', 4_000)).rejects.toThrow('not encrypted');
  await expect(check('10.0.0.2', 4_000, true)).resolves.toMatchObject({ bind: '10.0.0.2' });
});

it.each([
  ['0.0.0.0', 4_000, 'IPv4'],
  ['203.0.113.7', 4_000, 'IPv4'],
  ['127.0.0.1', 0, '1 to 65535'],
  ['127.0.0.1', 80.5, '1 to 65535'],
])('refuses %s:%d even with one', async (bind, port, words) => {
  await expect(check(bind, port, true)).rejects.toThrow(words);
});

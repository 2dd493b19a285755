import { HostRefusal } from '@open-pets/client';
import { expect, it } from 'vitest';
import { publicMessage } from './public-message.ts';

const LEAK = 'EACCES /run/user/1000/openpets/ipc.json token=abc';

it.each([
  [new HostRefusal('internal_error', LEAK), 'OpenPets refused the request (internal_error).'],
  [new HostRefusal(LEAK, LEAK), 'OpenPets refused the request.'],
  [new Error(LEAK), 'The request to OpenPets failed.'],
])('repeats nothing of a foreign error (%#)', (error, message) => {
  expect(publicMessage(error)).toBe(message);
});

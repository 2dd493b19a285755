import { ClientError, HostRefusal } from '@open-pets/client';

/** Tool output reaches the model, so only our own fixed words go into it: never the host's. */
export function publicMessage(error: unknown): string {
  if (error instanceof HostRefusal) {
    const code = /^[a-z_]{1,32}$/.test(error.code) ? ` (${error.code})` : '';
    return `OpenPets refused the request${code}.`;
  }
  return error instanceof ClientError ? error.message : 'The request to OpenPets failed.';
}

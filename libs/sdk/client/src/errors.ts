/** `code` is one of the protocol's. The message names no path and no token. */
export class ClientError extends Error {
  override readonly name = 'ClientError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function notRunning(): ClientError {
  return new ClientError('unavailable', 'OpenPets is not running. Start it with `openpets start`.');
}

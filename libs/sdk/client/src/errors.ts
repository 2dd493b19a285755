/** `code` is one of the protocol's. Bar a `HostRefusal`'s, the message names no path or token. */
export class ClientError extends Error {
  override readonly name = 'ClientError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** The host's own error, in its own words. */
export class HostRefusal extends ClientError {}

export function notRunning(): ClientError {
  return new ClientError('unavailable', 'OpenPets is not running. Start it with `openpets start`.');
}

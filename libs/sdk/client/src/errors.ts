import type { Machine } from '@open-pets/protocol/paths';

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
  return new ClientError('unavailable', 'OpenPets is not running. Start it with "openpets start".');
}

const HOST_AWAY = ['unavailable', 'connect_timeout', 'response_timeout', 'connection_closed'];

/** No answer came. Any other failure is the host's answer, which a second try would not change. */
export function isHostAway(error: unknown): boolean {
  return HOST_AWAY.includes((error as ClientError).code);
}

/** With `OPENPETS_DEBUG=1`, logs what agent-side code otherwise swallows. */
export function debug(error: unknown, env: Machine['env'] = process.env): void {
  if (env.OPENPETS_DEBUG !== '1') return;
  const { code, name, message } = Object(error) as ClientError;
  // Any other error's message could quote the agent's payload.
  const isOurs = error instanceof ClientError && !(error instanceof HostRefusal);
  process.stderr.write(`openpets: ${code ?? name}${isOurs ? `: ${message}` : ''}\n`);
}

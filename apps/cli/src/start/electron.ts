import type { Client } from '@open-pets/client';

/** Shows the pet in Electron until `signal` aborts. Resolves to the reason when it cannot. */
export async function showInElectron(
  client: Client,
  signal: AbortSignal,
): Promise<string | undefined> {
  void [client, signal];
  return 'The desktop shell is not built';
}

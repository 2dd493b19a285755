import { type Resumption, proofOfRun, secretOfRun } from '@open-pets/protocol';
import { NotSignedIn, get, keepSecret, post } from './api.ts';

const PATIENCE_MS = 3_000;

/** Kept in memory only. After a reload, another program on this port could read what was stored. */
let key: string | undefined;

/** Trades the address's one-time ticket for the secret. */
async function redeemTicket(): Promise<void> {
  const address = new URL(location.href);
  const ticket = address.searchParams.get('ticket');
  if (ticket === null) return;

  const response = await post('/api/ticket', { ticket });
  if (response.ok) keepSecret(((await response.json()) as { secret: string }).secret);
  address.searchParams.delete('ticket');
  address.hash = location.hash;
  history.replaceState(null, '', address);
}

/** Works out the secret of the host's present run, once that has proved that it has the key. */
async function resume(key: string): Promise<void> {
  const challenge = crypto.randomUUID();
  const response = await fetch('/api/resume', {
    method: 'POST',
    body: JSON.stringify({ challenge }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { run, proof } = (await response.json()) as Resumption;
  if (proof !== (await proofOfRun(key, location.origin, run, challenge))) throw new NotSignedIn();
  keepSecret(await secretOfRun(key, location.origin, run));

  // A script's name changes with its content, so this one is gone if the host was upgraded.
  const script = document.querySelector<HTMLScriptElement>('script[src]');
  if (script && (await fetch(script.src, { method: 'HEAD' })).status === 404) location.reload();
}

/** True once this page can sign in by itself to a host that has restarted. */
export const canResume = (): boolean => key !== undefined;

/** Call it before each connection. */
export async function signIn(): Promise<void> {
  if (key !== undefined) return resume(key);
  await redeemTicket();
  ({ key } = (await (await get('/api/page-key')).json()) as { key: string });
}

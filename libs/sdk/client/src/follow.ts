import { once } from 'node:events';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type HostMessage,
  type HostSignal,
  type HostView,
  SECRET_HEADER,
} from '@open-pets/protocol';
import type { Client } from './client.ts';

const RETRY_MS = 1_000;
const HEARTBEAT_MS = 10_000;

export interface Follower {
  /** Makes this the reader that `openpets open` asks to bring up a page. */
  isShell?: boolean;
  /** Gets the whole view, after each change to it. */
  onView(view: HostView): void;
  onSignal?(signal: HostSignal): void;
  /** Called for each failed try. The error's `code` is `unavailable` when no host runs at all. */
  onAway(error: Error & { code?: string }): void;
}

async function ask(url: URL, options: RequestOptions, body?: object): Promise<IncomingMessage> {
  const sent = request(url, { ...options, agent: false }).end(JSON.stringify(body));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  response.destroy();
  throw new Error(`OpenPets answered with status ${response.statusCode}.`);
}

async function openEvents(
  client: Client,
  { isShell }: Follower,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const page = new URL((await client.call('host.ticket', { page: 'pet' })).url);
  const ticket = page.searchParams.get('ticket');
  const redeemed = await ask(new URL('/api/ticket', page), { method: 'POST', signal }, { ticket });
  const { secret } = (await json(redeemed)) as { secret: string };
  const events = new URL(isShell ? '/api/events?shell' : '/api/events', page);
  return ask(events, { headers: { [SECRET_HEADER]: secret }, signal });
}

/** Reads one stream to its end. A frozen host keeps it open, so a heartbeat ends it then. */
async function followOnce(client: Client, follower: Follower): Promise<void> {
  const link = new AbortController();
  const hangUp = (): void => link.abort();
  const heartbeat = setInterval(() => client.call('hello', {}).catch(hangUp), HEARTBEAT_MS);
  try {
    const events = await openEvents(client, follower, link.signal);
    let view: HostView | undefined;
    createInterface({ input: events })
      // A broken stream is one that has ended: the next try tells why.
      .on('error', () => undefined)
      .on('line', (line) => {
        const message = JSON.parse(line) as HostMessage;
        if ('signal' in message) follower.onSignal?.(message.signal);
        else follower.onView((view = { ...view, ...message.view } as HostView));
      });
    await new Promise((ended) => events.once('close', ended));
  } finally {
    clearInterval(heartbeat);
  }
}

/** Follows what the pages are shown, across restarts of the host, for as long as the process runs. */
export async function followHost(client: Client, follower: Follower): Promise<never> {
  for (;;) {
    await followOnce(client, follower).catch((error: Error) => {
      follower.onAway(error);
      return sleep(RETRY_MS);
    });
  }
}

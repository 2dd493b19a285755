import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';

/** A loopback port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

interface Pairing {
  endpoint: string;
  clientId: string;
  token: string;
}

interface Reply {
  id: string | null;
  ok: boolean;
  result?: unknown;
  error?: { code: string; message: string };
}

/** A paired client, with no product code between it and the host's port. */
export class RemotePeer {
  readonly port: number;
  /** Puts an agent or a command in remote mode. */
  readonly env: Record<string, string>;

  constructor(readonly pairing: Pairing) {
    this.port = Number(new URL(pairing.endpoint).port);
    this.env = {
      OPENPETS_REMOTE_ENDPOINT: pairing.endpoint,
      OPENPETS_REMOTE_CLIENT_ID: pairing.clientId,
      OPENPETS_REMOTE_TOKEN: pairing.token,
    };
  }

  /** Sends raw bytes and returns the reply. */
  async exchange(bytes: string | Buffer): Promise<Reply> {
    return JSON.parse(await text(connect(this.port, '127.0.0.1').end(bytes))) as Reply;
  }

  /** `fields` replace those of a good request. */
  send(method: string, params: object = {}, fields: object = {}): Promise<Reply> {
    const { clientId, token } = this.pairing;
    const request = { id: 'test', protocol: 'openpets-remote', version: 1, clientId, token };
    return this.exchange(`${JSON.stringify({ ...request, method, params, ...fields })}\n`);
  }
}

interface Host {
  call(method: string, params?: object): Promise<unknown>;
}

/** Pairs a client, first turning remote control on, on loopback, if it is off. */
export async function pairWith(host: Host, name = 'build box', canSay = true): Promise<RemotePeer> {
  const { enabled } = (await host.call('remote.list')) as { enabled: boolean };
  if (!enabled) await host.call('remote.enable', { bind: '127.0.0.1', port: await freePort() });
  return new RemotePeer((await host.call('remote.pair', { name, canSay })) as Pairing);
}

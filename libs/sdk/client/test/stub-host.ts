import { once } from 'node:events';
import { type AddressInfo, type Socket, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Sandbox } from '@open-pets/testing';
import { onTestFinished } from 'vitest';

export interface Request {
  id: string;
  method: string;
  params: Record<string, unknown>;
  [field: string]: unknown;
}

/** A reply, raw text, or `undefined` for silence. */
type Respond = (request: Request, socket: Socket) => object | string | undefined;

export const TOKEN = 'a'.repeat(43);

const accept: Respond = ({ id }) => ({ id, ok: true, result: { shown: true } });

export const refuse =
  (code: string, message = 'No.'): Respond =>
  ({ id }) => ({ id, ok: false, error: { code, message } });

async function serve(address: object, respond: Respond) {
  const stub = { requests: [] as Request[], respond };
  const server = createServer((socket) => {
    socket.on('error', () => undefined);
    onLine(socket, (request) => {
      stub.requests.push(request);
      const reply = stub.respond(request, socket);
      if (reply === undefined) return;
      socket.end(typeof reply === 'string' ? reply : `${JSON.stringify(reply)}\n`);
    });
  });
  onTestFinished(() => void server.close());
  await once(server.listen(address), 'listening');
  return Object.assign(stub, { server });
}

function onLine(socket: Socket, handle: (request: Request) => void) {
  createInterface(socket)
    .on('error', () => undefined)
    .once('line', (line) => handle(JSON.parse(line)));
}

export function writeDiscovery(sandbox: Sandbox, file: string, fields: object) {
  const discovery = { protocol: 'openpets-ipc', protocolVersion: 1, token: TOKEN, ...fields };
  return sandbox.write(file, JSON.stringify(discovery));
}

/** A local host on a real socket, found through the sandbox's home. */
export async function stubHost(sandbox: Sandbox, respond = accept) {
  const endpoint = join(sandbox.root, 'openpets-1.sock');
  const stub = await serve({ path: endpoint }, respond);
  writeDiscovery(sandbox, '.config/OpenPets/runtime/ipc.json', { endpoint });
  return Object.assign(stub, { endpoint });
}

/** A remote host on a loopback port. */
export async function stubRemote(respond = accept) {
  const stub = await serve({ host: '127.0.0.1', port: 0 }, respond);
  const { port } = stub.server.address() as AddressInfo;
  return Object.assign(stub, {
    remote: { endpoint: `tcp://127.0.0.1:${port}`, token: TOKEN, clientId: 'client-1' },
    reactions: () => stub.requests.map(({ params }) => params.reaction),
  });
}

import { createHash, randomUUID } from 'node:crypto';
import { cleanLabel } from '@open-pets/agent-events';
import { type Refusable, invalidParams, newSecret, storedFile } from '@open-pets/host';
import { matching } from '@open-pets/protocol/table';
import {
  MAX_NAME_LENGTH,
  type Pairing,
  type ParamsOf,
  REMOTE_CLIENT_ID_PATTERN,
  REMOTE_RANGES,
  type RemoteView,
  addressKind,
  isPort,
} from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';

const MAX_CLIENTS = 100;

const StoredClient = Schema.Struct({
  clientId: matching(REMOTE_CLIENT_ID_PATTERN),
  name: Schema.String,
  canSay: Schema.Boolean,
  tokenHash: matching(/^[0-9a-f]{64}$/),
  pairedAt: Schema.Finite,
  lastSeenAt: Schema.optional(Schema.Finite),
});

/** Checked on every read, so that an edit by hand cannot open a public address either. */
const Address = Schema.Struct({
  bind: Schema.String.check(
    Schema.makeFilter((bind) => addressKind(bind) !== undefined || `not ${REMOTE_RANGES}`),
  ),
  port: Schema.Int.check(Schema.makeFilter((port) => isPort(port) || 'not a port')),
});

const RemoteSettings = Schema.Struct({
  enabled: Schema.Boolean,
  address: Schema.optional(Address),
  clients: Schema.Array(StoredClient),
});

export type StoredClient = typeof StoredClient.Type;
export type Address = typeof Address.Type;
export type RemoteSettings = typeof RemoteSettings.Type;

export const REMOTE_OFF: RemoteSettings = { enabled: false, clients: [] };

export interface RemoteStore {
  read: Refusable<RemoteSettings>;
  enable(address: Address): Refusable<void>;
  disable: Refusable<void>;
  pair(request: ParamsOf<'remote.pair'>): Refusable<Pairing>;
  rotate(clientId: string): Refusable<Pairing>;
  revoke(clientId: string): Refusable<void>;
  noteSeen(clientId: string, lastSeenAt: number): Refusable<void>;
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function checkAddress(request: ParamsOf<'remote.enable'>): Refusable<Address> {
  const { bind, port, acknowledgeUnencrypted } = request;
  const kind = addressKind(bind);
  if (!kind) return invalidParams(`The address must be ${REMOTE_RANGES}, such as 127.0.0.1.`);
  if (!isPort(port)) return invalidParams('The port must be a whole number from 1 to 65535.');
  if (kind !== 'loopback' && !acknowledgeUnencrypted) {
    return invalidParams(
      `Traffic to ${bind} is not encrypted. Acknowledge that, or use 127.0.0.1.`,
    );
  }
  return Effect.succeed({ bind, port });
}

export function viewOf({ enabled, address, clients }: RemoteSettings): RemoteView {
  return { enabled, ...address, clients: clients.map(({ tokenHash, ...client }) => client) };
}

function pairingOf({ bind, port }: Address, clientId: string, token: string): Pairing {
  const endpoint = `tcp://${bind}:${port}`;
  const variables = { ENDPOINT: endpoint, CLIENT_ID: clientId, TOKEN: token };
  const environment = Object.entries(variables)
    .map(([name, value]) => `export OPENPETS_REMOTE_${name}=${value}`)
    .join('\n');
  const tunnel = `ssh -o ExitOnForwardFailure=yes -R ${bind}:${port}:${bind}:${port} USER@HOST`;
  const sshCommand = addressKind(bind) === 'loopback' ? tunnel : undefined;
  return { endpoint, clientId, token, sshCommand, environment };
}

export const remoteFile = (machine: Machine): string => dataPath(machine, 'remote.json');

/** The remote settings on disk. The host and, while it is stopped, the CLI both change them here. */
export function remoteStore(machine: Machine): RemoteStore {
  const file = storedFile(remoteFile(machine), 1, RemoteSettings);
  const read = Effect.map(file.read, (settings) => settings ?? REMOTE_OFF);

  const changeClient = Effect.fnUntraced(function* (
    id: string,
    change: (client: StoredClient) => StoredClient[],
  ) {
    const settings = yield* read;
    if (!settings.clients.some(({ clientId }) => clientId === id)) {
      return yield* invalidParams(
        'No paired client has that id. "openpets remote list" shows them.',
      );
    }
    const clients = settings.clients.flatMap((one) => (one.clientId === id ? change(one) : one));
    yield* file.write({ ...settings, clients });
  });

  const readAddress = Effect.flatMap(read, ({ address }) =>
    address
      ? Effect.succeed(address)
      : invalidParams('Remote control has no address yet. Run "openpets remote enable" first.'),
  );

  return {
    read,
    enable: (address) =>
      Effect.flatMap(read, (settings) => file.write({ ...settings, enabled: true, address })),
    disable: Effect.flatMap(read, (settings) =>
      settings.enabled ? file.write({ ...settings, enabled: false }) : Effect.void,
    ),

    pair: Effect.fnUntraced(function* (request) {
      const name = request.name.trim();
      if (name === '' || name !== cleanLabel(name)) {
        return yield* invalidParams(`A name is 1 to ${MAX_NAME_LENGTH} characters on one line.`);
      }
      const address = yield* readAddress;
      const settings = yield* read;
      if (settings.clients.length >= MAX_CLIENTS) {
        return yield* invalidParams(
          `At most ${MAX_CLIENTS} clients can be paired. Revoke one first.`,
        );
      }
      const [clientId, token] = [randomUUID(), newSecret()];
      const pairedAt = yield* Clock.currentTimeMillis;
      const client = { clientId, name, canSay: request.canSay, tokenHash: hashOf(token), pairedAt };
      yield* file.write({ ...settings, clients: [...settings.clients, client] });
      return pairingOf(address, clientId, token);
    }),

    rotate: Effect.fnUntraced(function* (clientId) {
      const address = yield* readAddress;
      const token = newSecret();
      yield* changeClient(clientId, (client) => [{ ...client, tokenHash: hashOf(token) }]);
      return pairingOf(address, clientId, token);
    }),

    revoke: (clientId) => changeClient(clientId, () => []),
    noteSeen: (clientId, lastSeenAt) =>
      changeClient(clientId, (client) => [{ ...client, lastSeenAt }]),
  };
}

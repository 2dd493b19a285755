import {
  REMOTE_CLIENT_ID_PATTERN,
  REMOTE_RANGES,
  REMOTE_TOKEN_PATTERN,
  addressKind,
  isPort,
} from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import { ClientError } from '../errors.ts';

export interface RemoteCredentials {
  /** `tcp://IP:PORT` */
  endpoint: string;
  token: string;
  clientId?: string;
}

/** `remote` outranks the three single options, and they the `OPENPETS_REMOTE_*` variables. */
export interface RemoteOptions {
  remote?: RemoteCredentials;
  remoteEndpoint?: string;
  remoteToken?: string;
  remoteClientId?: string;
}

export interface RemoteTarget extends Omit<RemoteCredentials, 'endpoint'> {
  host: string;
  port: number;
}

type Given = Partial<RemoteCredentials>;

/** No message repeats a value, which could be a token in the wrong place. */
function check({ endpoint, token, clientId }: Given, names: Required<Given>): RemoteTarget {
  const fault = (code: string, problem: string): ClientError =>
    new ClientError(
      `invalid_remote_${code}`,
      `${problem}. Use the values that "openpets remote pair" printed.`,
    );
  if (!endpoint || !token) {
    const missing = endpoint ? names.token : names.endpoint;
    throw fault('configuration', `Remote mode is partly set up: ${missing} is missing`);
  }
  const [, host = '', port] = /^tcp:\/\/([\d.]{7,15}):([1-9]\d{0,4})$/.exec(endpoint) ?? [];
  if (!addressKind(host) || !isPort(Number(port))) {
    throw fault('endpoint', `${names.endpoint} must be tcp://IP:PORT, with ${REMOTE_RANGES}`);
  }
  if (!REMOTE_TOKEN_PATTERN.test(token)) throw fault('token', `${names.token} is not a token`);
  if (clientId !== undefined && !REMOTE_CLIENT_ID_PATTERN.test(clientId)) {
    throw fault('client', `${names.clientId} is not a client id`);
  }
  return { host, port: Number(port), token, clientId };
}

/** Where remote mode points, or `undefined` when nothing asks for it. Sources are never mixed. */
export function remoteTarget(
  options: RemoteOptions,
  env: Machine['env'],
): RemoteTarget | undefined {
  if (options.remote) {
    const names = { endpoint: 'remote.endpoint', token: 'remote.token' };
    return check(options.remote, { ...names, clientId: 'remote.clientId' });
  }
  const from = (source: object, names: Required<Given>): RemoteTarget | undefined => {
    const [endpoint, token, clientId] = [names.endpoint, names.token, names.clientId].map(
      (name) => (source as Machine['env'])[name],
    );
    const isAskedFor = (endpoint ?? token ?? clientId) !== undefined;
    return isAskedFor ? check({ endpoint, token, clientId }, names) : undefined;
  };
  return (
    from(options, {
      endpoint: 'remoteEndpoint',
      token: 'remoteToken',
      clientId: 'remoteClientId',
    }) ??
    from(env, {
      endpoint: 'OPENPETS_REMOTE_ENDPOINT',
      token: 'OPENPETS_REMOTE_TOKEN',
      clientId: 'OPENPETS_REMOTE_CLIENT_ID',
    })
  );
}

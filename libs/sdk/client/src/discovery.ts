import { readFileSync, statSync } from 'node:fs';
import { type Discovery, PROTOCOL, PROTOCOL_VERSION } from '@open-pets/protocol';

const MAX_DISCOVERY_BYTES = 16_384;

/** A Unix socket or a named pipe of ours. Local calls never go to a network address. */
const LOCAL_ENDPOINT = /^\/.*\/openpets-[^/]+\.sock$|^\\\\\.\\pipe\\openpets-[^/]+$/;

/** The file's content, or `undefined` when it is absent or not one that we can use. */
export function readDiscovery(path: string): Discovery | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_DISCOVERY_BYTES) return undefined;
    const found = JSON.parse(readFileSync(path, 'utf8')) as Discovery;
    const usable =
      found.protocol === PROTOCOL &&
      found.protocolVersion === PROTOCOL_VERSION &&
      typeof found.token === 'string' &&
      LOCAL_ENDPOINT.test(found.endpoint);
    return usable ? found : undefined;
  } catch {
    return undefined;
  }
}

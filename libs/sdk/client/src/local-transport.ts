import { MAX_REQUEST_BYTES, PROTOCOL_VERSION } from '@open-pets/protocol';
import { type Machine, discoveryPaths, thisMachine } from '@open-pets/protocol/paths';
import { readDiscovery } from './discovery.ts';
import { ClientError, notRunning } from './errors.ts';
import { type ExchangeOptions, exchange, parseReply, resultOf } from './exchange.ts';
import type { Transport } from './transport.ts';

export interface LocalOptions {
  /** Outranks `OPENPETS_DISCOVERY_FILE` and the usual places. */
  discoveryPath?: string;
  /** Read in place of `process.env`. */
  env?: Machine['env'];
}

/** Finds the host anew for every call, so that it survives restarts. */
export function localTransport({ discoveryPath, env }: LocalOptions = {}): Transport {
  let requests = 0;

  async function send(method: string, params: unknown, options: ExchangeOptions): Promise<string> {
    const id = String(++requests);
    for (const path of discoveryPath ? [discoveryPath] : discoveryPaths(thisMachine(env))) {
      const host = readDiscovery(path);
      if (!host) continue;

      const line = JSON.stringify({
        id,
        version: PROTOCOL_VERSION,
        token: host.token,
        method,
        params,
      });
      if (Buffer.byteLength(line) >= MAX_REQUEST_BYTES) {
        throw new ClientError(
          'request_too_large',
          `A request is at most ${MAX_REQUEST_BYTES} bytes.`,
        );
      }
      try {
        return await exchange({ path: host.endpoint }, line, options);
      } catch (error) {
        // A crashed host's file may stand before a live one's.
        if ((error as ClientError).code !== 'unavailable') throw error;
      }
    }
    throw notRunning();
  }

  return {
    kind: 'local',
    async call(method, params, options = {}) {
      return resultOf(parseReply(await send(method, params, options))) as never;
    },
    async notify(method, params, options) {
      await send(method, params, { ...options, skipReply: true });
    },
  };
}

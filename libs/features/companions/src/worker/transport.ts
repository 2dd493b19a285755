import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Reach, type Transport, reachOfAddress } from '@open-pets/plugin-sdk/host';

/** The pause after a small piece of a reply, in which more of it can arrive. */
const GATHER_MS = 20;
const SMALL_BYTES = 8 * 1024;

const FAILURES = new Map([
  ['ECONNREFUSED', 'nothing listens there'],
  ['ECONNRESET', 'the connection was cut'],
  ['ENOTFOUND', 'its name was not found'],
  ['EAI_AGAIN', 'its name could not be looked up'],
]);

type Resolve = (hostname: string) => Promise<LookupAddress[]>;

const systemResolve: Resolve = async (hostname) =>
  hostname === 'localhost'
    ? [{ address: '127.0.0.1', family: 4 }]
    : lookup(hostname, { all: true });

/**
 * The socket's own look-up, so the addresses that are checked are the very ones that it connects to.
 * A host that is written as an address is not looked up, and was checked with the rest of the request.
 */
function checkedLookup(resolve: Resolve, reach: Reach): LookupFunction {
  async function allowed(hostname: string): Promise<LookupAddress[]> {
    const found = await resolve(hostname);
    const kept = found.filter(({ address }) => reachOfAddress(address) === reach);
    if (kept.length > 0) return kept;
    throw new Error(`its name does not stand for a ${reach} address`);
  }
  return (hostname, _options, done) =>
    void allowed(hostname).then(
      (addresses) => done(null, addresses),
      (error: Error) => done(error, []),
    );
}

function inWords(cause: NodeJS.ErrnoException): Error {
  return new Error(FAILURES.get(cause.code ?? '') ?? (cause.message || cause.code), { cause });
}

/** A server that sends byte by byte would otherwise wake the plugin for each one. */
async function* gathered(response: IncomingMessage): AsyncIterable<Buffer> {
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      yield chunk;
      if (chunk.length < SMALL_BYTES && !response.complete) await sleep(GATHER_MS);
    }
  } catch (error) {
    throw inWords(error as Error);
  }
}

/** Each request has a connection of its own, with no proxy, no cookies and no redirects. */
export function createTransport(resolve: Resolve = systemResolve): Transport {
  return ({ url, method, headers, body, reach }, signal) =>
    new Promise((answer, fail) => {
      const send = url.startsWith('https:') ? secureRequest : plainRequest;
      const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
      const options = {
        method,
        headers: { ...headers, ...length },
        signal,
        agent: false,
        // With this, the socket always asks its look-up for a list.
        autoSelectFamily: true,
        lookup: checkedLookup(resolve, reach),
      };
      send(url, options, (response) => {
        const { statusCode: status = 0, headers } = response;
        answer({ status, headers, body: gathered(response) });
      })
        .on('error', (error) => fail(inWords(error)))
        .on('close', () => fail(new Error('it did not answer in HTTP')))
        .end(body && Buffer.from(body));
    });
}

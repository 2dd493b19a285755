import type { OpenPetsContext } from '../types/context.ts';
import type { NetApi, NetResponse } from '../types/net.ts';
import type { Link } from './link.ts';

/** Parsed on this side, so that a large reply crosses the bridge once. */
function withJson(response: NetResponse): NetResponse {
  try {
    const isJson = /[/+]json\b/i.test(response.headers['content-type'] ?? '');
    return isJson ? { ...response, json: JSON.parse(response.text) } : response;
  } catch {
    return response;
  }
}

export function networkApis(link: Link): Pick<OpenPetsContext, 'net' | 'http'> {
  let lastStream = 0;
  const fetchBy =
    (method: string): NetApi['fetch'] =>
    (url, options) =>
      link.promised(() => link.ask<NetResponse>(method, { ...options, url }).then(withJson));
  return {
    http: { fetch: fetchBy('http.fetch') },
    net: {
      fetch: fetchBy('net.fetch'),
      stream(url, options, onChunk) {
        const stream = ++lastStream;
        link.bind(`stream:${stream}`, onChunk);
        return link.promised(() =>
          link
            .ask<NetResponse>('net.stream', { ...options, url, stream })
            .finally(() => link.unbind(`stream:${stream}`)),
        );
      },
    },
  };
}

import type { Handler } from './ui.ts';

export interface NetOptions {
  /** All but `GET` need `network:write`. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Up to 24. Those that frame or route a request, and cookies, are dropped. */
  headers?: Record<string, string>;
  /** Up to 256 KiB. */
  body?: string;
  /** For the whole exchange, from 1 to 120 seconds. 10 for a fetch and 120 for a stream unless given. */
  timeoutMs?: number;
}

export interface NetResponse {
  status: number;
  ok: boolean;
  /** Only `content-type`, `etag`, `last-modified`, `retry-after` and `x-ratelimit-remaining`. */
  headers: Record<string, string>;
  text: string;
  /** Present when the content type is JSON and the text parses. */
  json?: unknown;
}

/** Reaches only approved hosts. An error status resolves; a redirect or a failed connection rejects. */
export interface NetApi {
  /** The reply may be up to 4 MiB. */
  fetch(url: string, options?: NetOptions): Promise<NetResponse>;
  /** Passes on the reply's text as it comes, up to 10 MiB. */
  stream(
    url: string,
    options: NetOptions,
    onChunk: Handler<string>,
  ): Promise<Pick<NetResponse, 'status' | 'ok'>>;
}

import { VERSION } from '@open-pets/protocol';
import * as z from 'zod';
import type { Destination } from './addresses.ts';

const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;
const MAX_HEADERS = 24;

/** They frame the request, route it or speak for a browser, so they are not the plugin's to set. */
const DROPPED_HEADER =
  /^(host|cookie2?|origin|referer|content-length|accept-encoding|transfer-encoding|connection|keep-alive|te|trailer|upgrade|expect|proxy-.*|sec-.*)$/;

const headers = z
  .record(
    z.string().regex(/^[\w!#$%&'*+.^`|~-]{1,128}$/, 'is not the name of a header'),
    z
      .string()
      .max(4096)
      .regex(/^[\t\x20-\x7e\x80-\xff]*$/, 'must be one line of Latin-1 text'),
  )
  .refine((all) => Object.keys(all).length <= MAX_HEADERS, `must be at most ${MAX_HEADERS}`)
  .transform((all) => {
    const named = Object.entries(all).map(([name, value]) => [name.toLowerCase(), value] as const);
    const kept = named.filter(([name]) => !DROPPED_HEADER.test(name));
    return { 'user-agent': `OpenPets/${VERSION}`, ...Object.fromEntries(kept) };
  });

export const requestSchema = z
  .object({
    url: z.string().max(8192),
    method: z.string().toUpperCase().pipe(z.enum(HTTP_METHODS)).default('GET'),
    headers: headers.prefault({}),
    body: z.string().optional(),
    timeoutMs: z
      .number()
      .overwrite((ms) => Math.min(Math.max(ms, 1000), 120_000))
      .optional(),
  })
  .refine(({ method, body }) => method !== 'GET' || body === undefined, {
    path: ['body'],
    message: 'cannot be sent with GET',
  });

/** A request that has passed every check but that of the addresses behind its host's name. */
export interface OutgoingRequest extends Destination {
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface IncomingResponse {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: AsyncIterable<Uint8Array>;
}

/** Sends one request. Once `signal` aborts, the promise or the body must fail. */
export type Transport = (
  request: OutgoingRequest,
  signal: AbortSignal,
) => Promise<IncomingResponse>;

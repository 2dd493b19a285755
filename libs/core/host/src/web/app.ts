import type { RequestListener } from 'node:http';
import { type HttpBindings, getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Resumption, SECRET_HEADER, proofOfRun, secretOfRun } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { type Router, failure } from '../router.ts';
import { isSecret, newSecret } from '../secrets.ts';
import { type EventStreams, sendHeartbeats } from './event-streams.ts';

/** A pet's largest zip, in base64. */
const MAX_CALL_BYTES = 70 * 1024 * 1024;
const MAX_SIGN_IN_BYTES = 1024;

export interface WebAppParts {
  pagesFolder: string;
  origin: string;
  pageKey: string;
  router: Router['Service'];
  streams: EventStreams;
  redeem(ticket: string): boolean;
  hearBrowser(acceptLanguage?: string): void;
  run<Value>(effect: Effect.Effect<Value>): Promise<Value>;
}

export async function webApp({
  pagesFolder,
  origin,
  pageKey,
  router,
  streams,
  redeem,
  hearBrowser,
  run,
}: WebAppParts): Promise<RequestListener> {
  const runId = newSecret();
  const secret = await secretOfRun(pageKey, origin, runId);
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.post('/api/ticket', bodyLimit({ maxSize: MAX_SIGN_IN_BYTES }), async (c) => {
    const body = await c.req.json<{ ticket?: unknown } | null>().catch(() => null);
    return redeem(String(body?.ticket)) ? c.json({ secret }) : c.body(null, 401);
  });

  app.post('/api/resume', bodyLimit({ maxSize: MAX_SIGN_IN_BYTES }), async (c) => {
    const body = await c.req.json<{ challenge?: unknown } | null>().catch(() => null);
    if (typeof body?.challenge !== 'string') return c.body(null, 400);
    const proof = await proofOfRun(pageKey, origin, runId, body.challenge);
    return c.json({ run: runId, proof } satisfies Resumption);
  });

  app.use('/api/*', async (c, next) =>
    isSecret(c.req.header(SECRET_HEADER), secret) ? next() : c.body(null, 401),
  );

  app.get('/api/page-key', (c) => c.json({ key: pageKey }));

  app.get('/api/events', (c) => {
    hearBrowser(c.req.header('accept-language'));
    const { outgoing } = c.env;
    outgoing.writeHead(200, { 'content-type': 'application/x-ndjson' });
    streams.add(outgoing, c.req.query('shell') !== undefined);
    if (c.req.query('heartbeat') !== undefined) sendHeartbeats(outgoing);
    return RESPONSE_ALREADY_SENT;
  });

  app.post('/api/call/:method', bodyLimit({ maxSize: MAX_CALL_BYTES }), async (c) => {
    const params: unknown = await c.req.json().catch(() => undefined);
    if (params === undefined) {
      return c.json(failure(null, { code: 'invalid_request', message: 'The body must be JSON.' }));
    }
    return c.json(await run(router.dispatch(null, c.req.param('method'), params)));
  });

  app.get('/api/files/:kind/:id', (c) =>
    run(
      Effect.match(router.file(c.req.param('kind'), c.req.param('id')), {
        onSuccess: ({ bytes, contentType }) =>
          c.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'content-type': contentType }),
        onFailure: (): Response => c.body(null, 404),
      }),
    ),
  );

  app.get('/pet', serveStatic({ root: pagesFolder, path: 'pet.html' }));
  app.get('*', serveStatic({ root: pagesFolder }));

  return getRequestListener(app.fetch);
}

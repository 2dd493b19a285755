import { type IncomingMessage, type RequestListener, createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import { HostConfig } from '../config.ts';
import { Router, type SomeHandlers } from '../router.ts';
import { newSecret } from '../secrets.ts';
import { SettingsStore } from '../settings.ts';
import { View } from '../view.ts';
import { EventStreams } from './event-streams.ts';
import { loadPageKey } from './page-key.ts';
import { LOOPBACK, listenOnUsualPort } from './port.ts';
import { Tickets } from './tickets.ts';

const PAGE_PATHS: Record<Page, string> = { pet: '/pet', 'control-center': '/' };

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; " +
      "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cache-control', 'no-store'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
]);

/** Refuses other sites' pages, and other names that were made to point here. */
function isOurs({ headers, socket }: IncomingMessage): boolean {
  const host = `${LOOPBACK}:${socket.localPort}`;
  return (
    headers.host === host && (headers.origin === undefined || headers.origin === `http://${host}`)
  );
}

/** Serves the pages and their API on a free loopback port. Returns the handlers that need it. */
export const serveWeb = Effect.gen(function* () {
  const { dist, machine } = yield* HostConfig;
  const router = yield* Router;
  const view = yield* View;
  const { hearBrowser } = yield* SettingsStore;
  const clock = yield* Clock.Clock;
  const run = yield* FiberSet.makeRuntimePromise();
  const tickets = new Tickets();
  const streams = new EventStreams(view.current);
  yield* view.subscribe((message) => streams.send(message));

  const pageKey = Effect.catch(loadPageKey(machine), ({ message }) =>
    Effect.sync(() => {
      view.setProblem('page-key', `${message} Until then, a restart signs this page out.`);
      return newSecret();
    }),
  );

  // The web framework is slow to load, and a headless host may never need it.
  let app: Promise<RequestListener> | undefined;
  const loadApp = async (): Promise<RequestListener> =>
    (await import('./app.ts')).webApp({
      pagesFolder: join(dist, 'ui'),
      origin,
      pageKey: await run(pageKey),
      router,
      streams,
      redeem: (ticket) => tickets.redeem(ticket, clock.currentTimeMillisUnsafe()),
      hearBrowser,
      run,
    });

  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (!isOurs(request)) response.writeHead(403).end();
    else void (app ??= loadApp()).then((handle) => handle(request, response));
  });
  const origin = `http://${LOOPBACK}:${yield* listenOnUsualPort(server, machine)}`;

  return {
    'host.ticket': ({ page }) =>
      Effect.map(Clock.currentTimeMillis, (now) => ({
        url: `${origin}${PAGE_PATHS[page]}?ticket=${tickets.issue(now)}`,
      })),
    'host.show': ({ page }) =>
      Effect.sync(() => {
        if (streams.hasShell) view.signal({ kind: 'show', page });
        return { shown: streams.hasShell };
      }),
    'host.reset-position': () => Effect.sync(() => view.signal({ kind: 'reset-position' })),
  } satisfies SomeHandlers;
});

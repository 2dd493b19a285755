import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Sandbox } from '@open-pets/testing';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { ZipFile } from 'yazl';

export type Files = Record<string, string | Buffer>;

export function image(
  width: number,
  height: number,
  format: 'webp' | 'png' = 'webp',
  background = '#f804',
) {
  return sharp({ create: { width, height, channels: 4, background } })
    .toFormat(format, { lossless: true, effort: format === 'webp' ? 0 : undefined })
    .toBuffer();
}

export const SHEET = await image(1536, 1872);

export const packOf = (
  manifest: object = {},
  files: Files = { 'spritesheet.webp': SHEET },
): Files => ({
  'pet.json': JSON.stringify({ id: 'mochi', displayName: 'Mochi', ...manifest }),
  ...files,
});

export const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));

export function writeFolder(sandbox: Sandbox, folder: string, files: Files): string {
  for (const [name, bytes] of Object.entries(files)) sandbox.write(join(folder, name), bytes);
  return sandbox.path(folder);
}

export function zipOf(files: Files, modes: Record<string, number> = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(bytes), name, { mode: modes[name] ?? 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Everything below a folder, hidden files included. */
export const contentsOf = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : [];

/** A loopback catalog with a page for each list of ids. A test may replace any of its routes. */
export async function useCatalog(pages: string[][]) {
  const routes = new Map<string, string | Buffer | RequestListener>();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    const route = routes.get(request.url ?? '');
    if (typeof route === 'function') return route(request, response);
    response.statusCode = route === undefined ? 404 : 200;
    response.end(route);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const zip = await zipOf(packOf({ id: 'id-in-the-zip' }));
  const links = pages.map((ids, page) => {
    const pets = ids.map((id) => ({
      id,
      displayName: id.toUpperCase(),
      description: 'A pet.',
      thumbnail: `${origin}/${id}.png`,
      zip: `${origin}/${id}.zip`,
    }));
    for (const id of ids) routes.set(`/${id}.zip`, zip);
    routes.set(`/page-${page}.json`, JSON.stringify({ version: 3, page, pets }));
    return `${origin}/page-${page}.json`;
  });
  routes.set('/catalog.json', JSON.stringify({ version: 3, pages: links }));
  return { url: `${origin}/catalog.json`, routes, requests, zip };
}

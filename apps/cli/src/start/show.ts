import type { Client } from '@open-pets/client';
import type { Page } from '@open-pets/protocol';
import open from 'open';

const PAGE_NAMES: Record<Page, string> = { pet: 'Pet', 'control-center': 'Control Center' };

export function hasDisplay({ platform, env } = process): boolean {
  return (
    platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
  );
}

export async function printAddress(client: Client, page: Page): Promise<void> {
  const { url } = await client.call('host.ticket', { page });
  console.log(`${PAGE_NAMES[page]}: ${url}`);
}

/** Prints an address as well, since nothing tells us whether a browser really came up. */
export async function showInBrowser(client: Client, page: Page): Promise<void> {
  if (hasDisplay()) {
    const { url } = await client.call('host.ticket', { page });
    const opener = await open(url).catch(() => undefined);
    opener?.on('error', () => undefined);
  }
  await printAddress(client, page);
}

/** Shows a page of the running host: in its desktop shell if it has one, else in the browser. */
export async function showRunning(client: Client, page: Page): Promise<void> {
  const { shown } = await client.call('host.show', { page });
  if (!shown) await showInBrowser(client, page);
}

import type { Page } from '@open-pets/protocol';
import { call } from './api.ts';

/** Opens the other page in a tab of its own, which later calls use again. */
export async function openPage(page: Page, route = ''): Promise<void> {
  const { url } = await call('host.ticket', { page });
  const tab = window.open(`${url}${route}`, `openpets-${page}`);
  if (!tab) throw new Error('The browser blocked the new tab. Allow pop-ups for this page.');
  tab.focus();
}

import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import type { Page as PageName, SessionChange, SessionOrigin } from '@open-pets/protocol';
import type { RunningHost, Sandbox } from '@open-pets/testing';
import { launchBrowser } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import type Axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export interface Product {
  sandbox: Sandbox;
  host: RunningHost;
  context: BrowserContext;
  /** Opens a page with a fresh ticket, and waits until it is live. `suffix` ends the address. */
  open(page: PageName, suffix?: string): Promise<Page>;
  /** Sends an event of the Claude Code session whose id and project are both `name`. */
  send(name: string, change: SessionChange & Partial<SessionOrigin>): Promise<unknown>;
}

type Start = (options?: BrowserContextOptions, sandbox?: Sandbox) => Promise<Product>;

/** One browser for the suite. Each test starts its own host, and fails on any error in a page. */
export function useProduct(): Start {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  return async (options = {}, sandbox = useSandbox()) => {
    const host = await sandbox.startHost();
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20_000);
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (message) => {
      const text = message.text();
      if (message.type() === 'error' && !text.startsWith('Failed to load')) faults.push(text);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });

    let lastAt = 0;
    return {
      sandbox,
      host,
      context,
      async open(name, suffix = '') {
        const page = await context.newPage();
        await page.goto(`${await host.url(name)}${suffix}`);
        await page.locator('[data-connection]').waitFor({ state: 'detached' });
        return page;
      },
      send(name, change) {
        lastAt = Math.max(lastAt + 1, Date.now());
        return host.call('session.event', {
          agent: 'claude',
          session: name,
          project: name,
          at: lastAt,
          ...change,
        });
      },
    };
  };
}

/** The value of one attribute on every element that has it, in page order. */
export function attributes(
  page: Page,
  name: string,
  selector = `[${name}]`,
): Promise<(string | null)[]> {
  return page
    .locator(selector)
    .evaluateAll((found, key) => found.map((element) => element.getAttribute(key)), name);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong, of any impact, and whether the page is wider than its window. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof Axe };
    const { violations } = await axe.run({ preload: false, resultTypes: ['violations'] });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return document.documentElement.scrollWidth > innerWidth
      ? [...faults, 'scrolls sideways']
      : faults;
  });
}

/// <reference lib="dom" />
import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionChange } from '@open-pets/protocol';
import type { RunningHost } from '@open-pets/testing';
import type { Page } from 'playwright-core';
import { type MeasuredBrowser, measuredBrowser } from '../browser/measured-browser.ts';
import { type Bench, type Suite, median, percentile } from '../harness.ts';

const EVENTS = 300;
/** Two readings of the same static page differ by this much, in percent of a core. */
const READING_NOISE = 0.1;

function send(host: RunningHost, session: string, change: SessionChange): Promise<unknown> {
  return host.call('session.event', {
    agent: 'claude',
    session,
    project: session,
    at: Date.now(),
    ...change,
  });
}

/** The epoch time at which the pet's next change of animation has been drawn and painted. */
function nextPaint(): { at: Promise<number> } {
  const at = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A task that is queued in a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-animation'] });
  });
  return { at };
}

/** The pet follows the session that has been busy longest, and the others fill the list. */
async function eventToPixels(
  { report }: Bench,
  host: RunningHost,
  page: Page,
  sessions: number,
): Promise<void> {
  await send(host, 'api', { kind: 'prompt' });
  for (let other = 1; other < sessions; other++) await send(host, `${other}`, { kind: 'prompt' });
  await page.goto(await host.url('pet'));
  await page.locator('[data-animation=review]').waitFor();
  const delays: number[] = [];
  for (let round = 0; round < EVENTS; round++) {
    const paint = await page.evaluateHandle(nextPaint);
    // Uneven pauses, so that events fall on every part of the display's refresh.
    await sleep(20 + (round % 17));
    const sentAt = Date.now();
    await send(host, 'api', { kind: 'progress', activity: round % 2 ? 'thinking' : 'editing' });
    delays.push((await paint.evaluate(({ at }) => at)) - sentAt);
  }
  report({
    name: `Event to changed pixels with ${sessions} in the list, p99`,
    value: percentile(delays, 0.99),
    unit: 'ms',
    budget: 50,
    note: `median ${median(delays)} ms of ${EVENTS}`,
  });
  for (let other = 1; other < sessions; other++) await send(host, `${other}`, { kind: 'end' });
}

/** Looks at a working pet for two seconds. */
async function reducedMotion({ report }: Bench, page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pictures = new Set<string>();
  for (let look = 0; look < 20; look++) {
    await sleep(100);
    pictures.add(
      await page
        .locator('[data-pet] canvas')
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
    );
  }
  report({
    name: 'Pictures that a working pet shows with reduced motion',
    value: pictures.size,
    unit: '',
    budget: 1,
  });
}

async function cpuByState(
  { report }: Bench,
  host: RunningHost,
  browser: MeasuredBrowser,
): Promise<void> {
  const shows = (animation: string): Promise<void> =>
    browser.drive((page) => page.locator(`[data-animation=${animation}]`).first().waitFor());
  async function measure(state: string, budget?: number): Promise<number> {
    const value = await browser.cpuPercent();
    report({ name: `CPU of all browser processes: ${state}`, value, unit: '%', budget });
    return value;
  }

  const url = await host.url('pet');
  await browser.drive((page) => page.goto(new URL('/icon.svg', url).href));
  await sleep(30_000);
  const asStatic = (await measure('a static page')) + READING_NOISE;

  // Each state is read in its first minute, while the list still counts seconds.
  await browser.drive((page) => page.goto(url));
  await send(host, 'web', { kind: 'prompt' });
  await shows('review');
  await measure('animating', 2.5);

  await browser.drive((page) => page.context().newPage());
  await measure('at work, in a hidden tab', asStatic);
  await browser.drive((page) => page.bringToFront());

  await send(host, 'web', { kind: 'interrupted' });
  await shows('idle');
  await measure('at rest', 1);
  await sleep(20_000);
  await shows('asleep');
  await measure('asleep', asStatic);

  await send(host, 'web', { kind: 'end' });
  await host.call('settings.update', { petPoolEnabled: true });
  for (let index = 0; index < 6; index++) await send(host, `pooled-${index}`, { kind: 'prompt' });
  await shows('review');
  await measure('six pets animating');
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  const browser = await measuredBrowser(sandbox);
  try {
    await browser.drive(async (page) => {
      for (const sessions of [1, 200]) await eventToPixels(bench, host, page, sessions);
      await reducedMotion(bench, page);
    });
    await send(host, 'api', { kind: 'end' });
    await cpuByState(bench, host, browser);
  } finally {
    await browser.close();
  }
};

export default suite;

import { setTimeout as sleep } from 'node:timers/promises';
import { type Sandbox, waitFor } from '@open-pets/testing';
import { findChromium } from '@open-pets/testing/browser';
import { type Browser, type Page, chromium } from 'playwright-core';
import { cpuMsByThread, sum } from '../processes.ts';

/** The browser does chores of its own for a while after it starts or loads a page. */
const SETTLE_MS = 10_000;
const READING_MS = 20_000;
const SAMPLE_MS = 250;

const FLAGS = [
  '--no-sandbox',
  '--no-first-run',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-extensions',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--window-size=1100,900',
  '--remote-debugging-port=0',
];

export interface MeasuredBrowser {
  /** Controls the first tab for as long as `use` runs. Between uses nothing is attached. */
  drive<Result>(use: (page: Page) => Promise<Result>): Promise<Result>;
  /** The CPU that all of the browser's processes use once it has settled, in percent of a core. */
  cpuPercent(): Promise<number>;
  close(): Promise<void>;
}

function threadsOf(pid: number): [id: string, cpuMs: number][] {
  try {
    return [...cpuMsByThread(pid)];
  } catch {
    // The process, or one of its threads, has just ended. The last sample stands.
    return [];
  }
}

/**
 * A process's own total is kept in ticks of 10 ms, too coarse for a page at rest. Each thread's is
 * exact but goes when the thread ends, so the threads are sampled throughout.
 */
async function cpuMsDuringReading(pids: number[]): Promise<number> {
  const latest = new Map<string, number>();
  async function total(): Promise<number> {
    await sleep(SAMPLE_MS);
    for (const [id, ms] of pids.flatMap(threadsOf)) latest.set(id, ms);
    return sum([...latest.values()]);
  }
  const before = await total();
  for (let sample = 1; sample < READING_MS / SAMPLE_MS; sample++) await total();
  return (await total()) - before;
}

async function processIds(browser: Browser): Promise<number[]> {
  const devtools = await browser.newBrowserCDPSession();
  return (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
}

/**
 * Chromium with a real window under Xvfb, and no GPU. Playwright lets go of it for each reading,
 * because a tab that it controls counts as visible even when it is not.
 */
export async function measuredBrowser(sandbox: Sandbox): Promise<MeasuredBrowser> {
  const screen = sandbox.spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24']);
  const display = await waitFor('a display', () => /\d+(?=\n)/.exec(screen.output.stdout)?.[0]);
  const args = [...FLAGS, `--user-data-dir=${sandbox.path('browser')}`, 'about:blank#first'];
  const child = sandbox.spawn(findChromium(), args, { env: { DISPLAY: `:${display}` } });
  const endpoint = await waitFor(
    'the browser',
    () => /ws:\S+(?=\s)/.exec(child.output.stderr)?.[0],
  );

  // Attaching can hang while the first tab is still being made.
  await sleep(SETTLE_MS);

  async function attached<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
    const browser = await chromium.connectOverCDP(endpoint, { noDefaults: true });
    return use(browser).finally(() => browser.close());
  }

  return {
    drive: (use) =>
      attached(async (browser) => {
        const firstTab = (): Page | undefined =>
          browser
            .contexts()[0]
            ?.pages()
            .find((page) => page.url() !== 'about:blank');
        return use(await waitFor('its first tab', firstTab));
      }),
    async cpuPercent() {
      const pids = await attached(processIds);
      await sleep(SETTLE_MS);
      return (100 * (await cpuMsDuringReading(pids))) / READING_MS;
    },
    async close() {
      for (const { process, finished } of [child, screen]) {
        process.kill();
        await finished;
      }
    },
  };
}

import type { Browser, LaunchOptions } from 'playwright-core';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const executablePath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** For `describe.skipIf`. Says what it skips; under CI a missing program is a failure instead. */
export function lacks(...programs: string[]): boolean {
  const missing = programs.filter((name) =>
    name === 'chromium' ? !executablePath : !which.sync(name, { nothrow: true }),
  );
  if (missing.length === 0) return false;
  const message = `${missing.join(', ')} not found on PATH`;
  if (process.env.CI === 'true') throw new Error(`${message}, and CI skips nothing.`);
  process.stderr.write(`Skipped tests: ${message}.\n`);
  return true;
}

export function findChromium(): string {
  if (!executablePath) throw new Error('No Chromium was found on PATH.');
  return executablePath;
}

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  // It takes a third of a second to load, and many tests come here only for `lacks`.
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findChromium(),
    ...options,
    // The pages follow the browser's language, and tests look for English.
    args: ['--disable-gpu', '--disable-quic', '--accept-lang=en-US', ...(options.args ?? [])],
  });
}

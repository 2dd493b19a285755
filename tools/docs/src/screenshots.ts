// Makes docs/images/*.png from the built product, in a throw-away home with scripted sessions.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { SessionChange, TerminalIds } from '@open-pets/protocol';
import { type RunningHost, Sandbox } from '@open-pets/testing';
import { launchBrowser } from '@open-pets/testing/browser';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import sharp from 'sharp';
import { photographDesktop } from './desktop-picture.ts';

/** Agent, project, pet, and what last happened. */
const SESSIONS: [string, string, string, SessionChange][] = [
  ['claude', 'checkout-api', 'builtin', { kind: 'wait', need: 'approval' }],
  ['gemini', 'handbook', 'lottie', { kind: 'done' }],
  ['codex', 'storefront', 'inky', { kind: 'tool-start', activity: 'editing' }],
  ['claude', 'billing', 'otus', { kind: 'progress', activity: 'thinking' }],
  ['codex', 'search', 'bolt', { kind: 'tool-start', activity: 'testing' }],
];

const sandbox = new Sandbox();

const tmux = (...args: string[]): ReturnType<Sandbox['run']> =>
  sandbox.run('tmux', ['-f', '/dev/null', '-S', sandbox.path('tmux.sock'), ...args]);

/** The list marks a session that has no terminal to jump to, so each one gets a tmux pane. */
async function openPane(): Promise<TerminalIds> {
  const { stdout } = await tmux('new', '-dPF', '#{pane_id} #{pid}', 'sleep 600');
  const [pane = '', serverPid] = stdout.trim().split(' ');
  return { tmux: { pane, serverPid: Number(serverPid), socketName: 'tmux.sock' } };
}

async function playSessions(host: RunningHost): Promise<void> {
  for (const [agent, project, pet, change] of SESSIONS) {
    const terminal = await openPane();
    for (const event of [{ kind: 'prompt' }, change]) {
      await host.call('session.event', {
        agent,
        project,
        pet,
        terminal,
        session: project,
        at: Date.now(),
        ...event,
      });
    }
    // The list says for how long each has been in its state, and equal times would look staged.
    await sleep(3000);
  }
}

/** Reduced motion holds each pet in its most telling frame, so every run gives the same picture. */
async function open(browser: Browser, url: string, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    permissions: ['notifications'],
    ...options,
  });
  await page.goto(url);
  return page;
}

async function write(picture: Buffer | string, name: string): Promise<void> {
  const file = fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url));
  await sharp(picture).png({ palette: true, dither: 0 }).toFile(file);
  console.log(file);
}

async function save(page: Page, name: string, ready: string): Promise<void> {
  await page.locator(ready).first().waitFor();
  await page.locator('canvas:not([data-animation])').first().waitFor({ state: 'detached' });
  await write(await page.screenshot(), name);
}

async function photograph(browser: Browser, host: RunningHost): Promise<void> {
  await host.call('settings.update', { welcomed: true, petPoolEnabled: true });
  await playSessions(host);

  const pet = await open(browser, await host.url('pet'), { viewport: { width: 860, height: 630 } });
  await save(pet, 'pet-page', '[data-badge]');

  const center = await open(browser, await host.url('control-center'), {
    viewport: { width: 1040, height: 790 },
  });
  const visit = (name: string): Promise<void> =>
    center.getByRole('navigation', { name: 'Control Center' }).getByRole('link', { name }).click();
  await save(center, 'sessions', '[data-session]');
  await visit('Pets');
  await save(center, 'pets', '[data-gallery-pet] canvas');
  await visit('Integrations');
  await save(center, 'integrations', '[data-integration]');
  await center.emulateMedia({ colorScheme: 'dark' });
  await visit('Settings');
  await save(center, 'settings', '[data-slot]');
}

const desktopHome = new Sandbox();
const browser = await launchBrowser({ env: sandbox.env });
try {
  for (const folder of ['.claude', '.codex', '.gemini']) sandbox.write(`${folder}/.keep`, '');
  const setup = await sandbox.openpets(['setup', '--yes']);
  if (setup.code !== 0) throw new Error(setup.stderr);
  sandbox.write('.cursor/.keep', '');
  await photograph(browser, await sandbox.startHost());
  await write(await photographDesktop(desktopHome), 'pet');
} finally {
  await browser.close();
  await tmux('kill-server');
  await sandbox.dispose();
  await desktopHome.dispose();
}

// Input goes through the X server, and outcomes are read from it. The debugging port only finds
// where a part of a page is, and what it says.
import { join } from 'node:path';
import type { SessionChange, SessionOrigin, Settings } from '@open-pets/protocol';
import { DIST, type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import {
  Desktop,
  type DesktopOptions,
  type Point,
  type Rect,
  findElectron,
} from '@open-pets/testing/desktop';
import { useSandbox } from '@open-pets/testing/vitest';
import {
  type BrowserContext,
  type ElectronApplication,
  type Page,
  _electron,
  chromium,
} from 'playwright-core';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { middleOf } from '../src/decisions/geometry.ts';

export const WALLPAPER = '#336699';

/** A desktop in a throw-away home, where the Control Center has been seen unless told otherwise. */
export async function useDesktop(
  options: DesktopOptions = {},
  settings: Partial<Settings> = {},
): Promise<Desktop> {
  const desktop = new Desktop(useSandbox());
  onTestFinished(() => desktop.stop());
  const stored = { version: 1, welcomed: true, ...settings };
  desktop.sandbox.write('.openpets/settings.json', JSON.stringify(stored));
  await desktop.start({ wallpaper: WALLPAPER, ...options });
  return desktop;
}

/** The colours in a part of the screen, row by row, as `#rrggbb`. */
export async function coloursIn(desktop: Desktop, area: Rect): Promise<string[]> {
  const { x: left, y: top, width, height } = area;
  const picture = sharp(await desktop.screenshot()).extract({ left, top, width, height });
  const bytes = await picture.removeAlpha().raw().toBuffer();
  return (bytes.toString('hex').match(/.{6}/g) ?? []).map((colour) => `#${colour}`);
}

export class Pet {
  constructor(
    private readonly desktop: Desktop,
    readonly window: string,
    readonly page: Page,
  ) {}

  bounds(): Promise<Rect> {
    return this.desktop.bounds(this.window);
  }

  /** Where a part of the page is on the screen, in real pixels. */
  async box(selector = '.body'): Promise<Rect> {
    const { x, y, width, height, ratio } = await this.page.locator(selector).evaluate((part) => ({
      ...(part.getBoundingClientRect().toJSON() as Rect),
      ratio: devicePixelRatio,
    }));
    const origin = await this.bounds();
    const real = (length: number): number => Math.round(length * ratio);
    return {
      x: origin.x + real(x),
      y: origin.y + real(y),
      width: real(width),
      height: real(height),
    };
  }

  /** Puts the pointer on a part. A new part takes the mouse only once the window's shape has it. */
  async hover(selector = '.body'): Promise<void> {
    await waitFor(`the pointer on ${selector}`, async () => {
      const { x, y } = middleOf(await this.box(selector));
      await this.desktop.run('xdotool', 'mousemove', x - 1, y, 'mousemove', x, y);
      return this.page.locator(selector).evaluate((part) => part.matches(':hover'));
    });
  }

  async click(selector = '.body', button = 1): Promise<void> {
    await this.hover(selector);
    await this.desktop.run('xdotool', 'click', button);
  }

  /** Carries the pet to the left, and up or down. */
  async drag(by: Point): Promise<void> {
    await this.hover();
    const { x, y } = middleOf(await this.box());
    await this.desktop.run('xdotool', 'mousedown', 1, 'mousemove', x - 20, y);
    await this.page.locator('[data-animation=running-left]').waitFor();
    await this.desktop.run('xdotool', 'mousemove', x + by.x, y + by.y, 'mouseup', 1);
    await this.page.locator('[data-animation=running-left]').waitFor({ state: 'detached' });
  }
}

/** A running shell and its host. */
export class Shell {
  #pages: Promise<BrowserContext> | undefined;
  #lastAt = 0;

  constructor(
    readonly desktop: Desktop,
    readonly host: RunningHost,
  ) {}

  /** Sends an event of the Claude Code session whose id and project are both `name`. */
  send(name: string, change: SessionChange & Partial<SessionOrigin>): Promise<unknown> {
    this.#lastAt = Math.max(this.#lastAt + 1, Date.now());
    const origin = { agent: 'claude', session: name, project: name, at: this.#lastAt };
    return this.host.call('session.event', { ...origin, ...change });
  }

  petWindows(petId = '.*'): Promise<string[]> {
    return this.desktop.windows('--name', `^OpenPets pet: ${petId}$`);
  }

  /** Waits until the pet is on screen, in another window than `gone`. */
  async pet(petId = 'builtin', gone?: Pet): Promise<Pet> {
    const window = await waitFor(`${petId}'s window`, async () =>
      (await this.petWindows(petId)).find((id) => id !== gone?.window),
    );
    const pages = await (this.#pages ??= attach(this.desktop.sandbox));
    const page = await waitFor(`${petId}'s page`, () =>
      pages.pages().find((each) => each !== gone?.page && each.url().includes(`pet=${petId}`)),
    );
    await page.locator('[data-pet] canvas[data-animation]').first().waitFor();
    return new Pet(this.desktop, window, page);
  }

  async controlCenter(): Promise<Page> {
    const pages = await (this.#pages ??= attach(this.desktop.sandbox));
    return waitFor('the Control Center', () =>
      pages.pages().find((page) => URL.parse(page.url())?.pathname === '/'),
    );
  }

  /** The ids of the shell's renderer processes. */
  async renderers(): Promise<number[]> {
    const pages = await (this.#pages ??= attach(this.desktop.sandbox));
    const devtools = await pages.browser()?.newBrowserCDPSession();
    const processes = (await devtools?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    return processes.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  }
}

export const DEBUGGING = '--remote-debugging-port=0';

async function attach(sandbox: Sandbox): Promise<BrowserContext> {
  const note = (): string => sandbox.read('.openpets/desktop/DevToolsActivePort') ?? '';
  const [port] = await waitFor('the debugging port', () => /^\d+(?=\n)/.exec(note()));
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  onTestFinished(() => browser.close());
  return browser.contexts()[0] as BrowserContext;
}

/** For Playwright, which starts a program itself: a script that runs it as the sandbox would. */
export function launcherOf(sandbox: Sandbox, binary: string): string {
  sandbox.env.BINARY = binary;
  const script = `#!/bin/sh\nexec ${sandbox.launcher.join(' ')} "$BINARY" "$@"\n`;
  return sandbox.write('launcher', script, 0o755);
}

/** A shell whose main process a test can reach, for a host that runs already. */
export async function launchInspected(sandbox: Sandbox): Promise<ElectronApplication> {
  const app = await _electron.launch({
    executablePath: launcherOf(sandbox, findElectron().binary),
    args: [join(DIST, 'desktop')],
    env: sandbox.env,
    chromiumSandbox: true,
  });
  onTestFinished(() => app.close());
  return app;
}

/** Runs `openpets start` as a user does. The shell's process id is left in the file `shell.pid`. */
export async function startShell(desktop: Desktop): Promise<Shell> {
  const { sandbox } = desktop;
  const script = `#!/bin/sh\necho $$ >~/shell.pid\nexec "$ELECTRON" "$@" ${DEBUGGING}\n`;
  const env = {
    ELECTRON: findElectron().binary,
    OPENPETS_ELECTRON: sandbox.write('electron', script, 0o755),
    BROWSER: 'true',
  };
  return new Shell(desktop, await sandbox.startHost({ env }, []));
}

/** The bounds of each native menu that is open. */
export async function menus(desktop: Desktop): Promise<Rect[]> {
  const found: Rect[] = [];
  for (const id of await desktop.windows('--maxdepth', '1', '--name', '')) {
    const { stdout } = await desktop.sandbox.run('xprop', ['-id', id, '_NET_WM_WINDOW_TYPE']);
    // It may close between the two looks.
    if (stdout.includes('_MENU'))
      found.push(
        ...(await desktop.bounds(id).then(
          (bounds) => [bounds],
          () => [],
        )),
      );
  }
  return found;
}

/** Nothing tells where a native menu's lines are. This is the second, below the window's shadow. */
export async function pickFirstSession(desktop: Desktop, pet: Pet): Promise<void> {
  await pet.click('.body', 3);
  const menu = await waitFor('a menu', async () => (await menus(desktop))[0]);
  await desktop.click({ x: middleOf(menu).x, y: menu.y + 67 });
}

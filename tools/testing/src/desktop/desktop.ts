import { join } from 'node:path';
import { type Child, waitFor } from '../process.ts';
import type { Sandbox } from '../sandbox.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface DesktopOptions {
  width?: number;
  height?: number;
  /** 1.5 is 150%, set through `Xft.dpi` as a desktop's own settings do. */
  scale?: number;
  wallpaper?: string;
  compositor?: boolean;
  notifications?: boolean;
}

/** Chromium's sandbox refuses root, so root becomes `nobody`, with no capability, in a namespace. */
const AS_ORDINARY_USER = ['unshare', '--map-user=65534', '--map-group=65534'];

/** It names no folder of services, so nothing of the machine's is started on demand. */
const busSettings = (socket: string): string => `<busconfig>
  <listen>unix:path=${socket}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`;

/** A notification stays until it is clicked or taken back, and a click picks its default action. */
const DUNST_SETTINGS = `[global]
origin = top-right
offset = 10x40
mouse_left_click = do_action, close_current
show_indicators = no
max_icon_size = 40
[lasting]
summary = *
timeout = 0
`;

/**
 * An X display of a sandbox's own, with a window manager, compositor, tray, message bus and
 * notification daemon. Whatever the sandbox starts afterwards runs on it, as an ordinary user.
 */
export class Desktop {
  #server: Child | undefined;

  constructor(readonly sandbox: Sandbox) {}

  async start(options: DesktopOptions = {}): Promise<void> {
    const { width = 1600, height = 900, scale = 1, wallpaper = '#336699' } = options;
    const { sandbox } = this;
    if (process.getuid?.() === 0) sandbox.launcher = AS_ORDINARY_USER;

    const screen = ['-screen', '0', `${width}x${height}x24`];
    const server = sandbox.spawn('Xvfb', ['-displayfd', '1', '-noreset', ...screen]);
    this.#server = server;
    sandbox.env.DISPLAY = `:${await waitFor('Xvfb', () => /\d+(?=\n)/.exec(server.output.stdout))}`;
    await this.run('xrdb', '-nocpp', sandbox.write('.Xresources', `Xft.dpi: ${96 * scale}\n`));
    await this.run('hsetroot', '-solid', wallpaper);
    await this.#startBus();

    const manager = sandbox.spawn('openbox', ['--startup', 'echo ready']);
    await waitFor('openbox', () => manager.output.stdout.includes('ready'));
    if (options.compositor ?? true) await this.startCompositor();
    sandbox.spawn('trayer', '--edge top --align right --widthtype request --height 28'.split(' '));
    await waitFor('the tray', async () => (await this.windows('--class', 'trayer'))[0]);
    if (options.notifications ?? true) {
      sandbox.spawn('dunst', ['-config', sandbox.write('dunstrc', DUNST_SETTINGS)]);
      await waitFor('dunst', async () => (await sandbox.run('dunstctl', ['count'])).code === 0);
    }
  }

  async #startBus(): Promise<void> {
    const { sandbox } = this;
    const settings = sandbox.write('bus.conf', busSettings(join(sandbox.root, 'run', 'bus')));
    const bus = sandbox.spawn('dbus-daemon', ['--config-file', settings, '--print-address']);
    const address = (await waitFor('the bus', () => bus.output.stdout)).trim();
    Object.assign(sandbox.env, {
      DBUS_SESSION_BUS_ADDRESS: address,
      DBUS_SYSTEM_BUS_ADDRESS: address,
      NO_AT_BRIDGE: '1',
    });
  }

  async startCompositor(): Promise<Child> {
    const compositor = this.sandbox.spawn('xcompmgr', []);
    await waitFor('xcompmgr', async () => {
      // It fails when a window goes away while it lists them.
      const { stdout } = await this.sandbox.run('xwininfo', ['-root', '-children']);
      return stdout.includes('xcompmgr');
    });
    return compositor;
  }

  /** Call it before the sandbox is disposed of. Killed outright, Xvfb leaves its socket behind. */
  async stop(): Promise<void> {
    this.#server?.process.kill();
    await this.#server?.finished;
  }

  /** Runs a program that must succeed, for its output. */
  async run(program: string, ...args: (string | number)[]): Promise<string> {
    const { code, stdout, stderr } = await this.sandbox.run(program, args.map(String));
    if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
    return stdout.trimEnd();
  }

  /** The ids of the windows on screen that `xdotool search` finds. */
  async windows(...query: string[]): Promise<string[]> {
    const { stdout } = await waitFor('a list of windows', async () => {
      const search = await this.sandbox.run('xdotool', ['search', '--onlyvisible', ...query]);
      // It breaks off with an X error when a window goes away while it lists them.
      return search.stderr === '' && search;
    });
    return stdout.split('\n').filter(Boolean);
  }

  /** A window's inside, in real pixels. */
  async bounds(window: string): Promise<Rect> {
    const text = await this.run('xwininfo', '-id', window);
    const field = (name: string): number => Number(new RegExp(`${name}: +(\\S+)`).exec(text)?.[1]);
    return {
      x: field('Absolute upper-left X'),
      y: field('Absolute upper-left Y'),
      width: field('Width'),
      height: field('Height'),
    };
  }

  /** The window that gets the keys. */
  focused(): Promise<string> {
    return this.run('xdotool', 'getwindowfocus');
  }

  async click({ x, y }: Point, button = 1): Promise<void> {
    await this.run('xdotool', 'mousemove', x, y, 'click', button);
  }

  /** Opens an xterm that runs a shell script, and waits until it has the keys. */
  async openTerminal(script: string, ...flags: string[]): Promise<{ window: string; pid: number }> {
    const { sandbox } = this;
    const note = sandbox.path(`terminal-${crypto.randomUUID()}`);
    sandbox.spawn('xterm', [
      ...flags,
      '-e',
      'sh',
      '-c',
      `echo $WINDOWID $$ >"$0"; ${script}`,
      note,
    ]);
    const [window = '', pid] = (await waitFor('xterm', () => sandbox.read(note))).split(' ');
    await waitFor('its window', async () => (await this.focused()) === window);
    return { window, pid: Number(pid) };
  }

  /** How many notifications are on screen. */
  async notifications(): Promise<number> {
    return Number(await this.run('dunstctl', 'count', 'displayed'));
  }

  /** Saves a PNG of the whole screen in the sandbox, and returns its path. */
  async screenshot(): Promise<string> {
    const file = this.sandbox.path(`screen-${crypto.randomUUID()}.png`);
    await this.run('scrot', '--quality', 100, file);
    return file;
  }
}

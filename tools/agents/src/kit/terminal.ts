import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Sandbox, waitFor } from '@open-pets/testing';

const KEY_GAP_MS = 400;
const KEY_PATIENCE_MS = 4_000;

/** A program in a tmux server of the sandbox's own, used as a person would. */
export class Terminal {
  static #count = 0;
  readonly #socket: string;

  constructor(readonly sandbox: Sandbox) {
    this.#socket = join(sandbox.root, `tmux-${++Terminal.#count}`);
  }

  async start(argv: readonly string[]): Promise<void> {
    const keepScreen = ['set-option', '-g', 'remain-on-exit', 'on', ';'];
    await this.#tmux(...keepScreen, 'new-session', '-d', '-x', '120', '-y', '50', 'env', ...argv);
  }

  /** The id of the program's process. */
  async pid(): Promise<number> {
    const pid = Number(await this.#tmux('display-message', '-p', '#{pane_pid}'));
    if (!(pid > 1)) throw new Error('tmux named no process.');
    return pid;
  }

  /** What is on the screen, and what has scrolled off it. */
  screen(): Promise<string> {
    return this.#tmux('capture-pane', '-p', '-J', '-S', '-');
  }

  async shows(text: string | RegExp): Promise<void> {
    let screen = '';
    const isShown = async (): Promise<boolean> => {
      screen = await this.screen();
      return typeof text === 'string' ? screen.includes(text) : text.test(screen);
    };
    await waitFor(String(text), isShown, 60_000).catch((cause: unknown) => {
      throw new Error(`The screen never showed ${text}:\n${screen.trimEnd()}`, { cause });
    });
  }

  /** Presses keys by their tmux names, such as `Enter`, `Escape` or `C-c`. */
  async press(...keys: string[]): Promise<void> {
    await this.#tmux('send-keys', ...keys);
  }

  /** Agents drop keys while a dialog opens or a turn winds down, so this presses until one works. */
  async pressUntil(key: string, worked: (screen: string) => boolean): Promise<void> {
    const hasWorked = async (): Promise<boolean> => worked(await this.screen());
    await waitFor(`${key} to take effect`, async () => {
      await this.#pressApart(key);
      return waitFor('', hasWorked, KEY_PATIENCE_MS).catch(() => false);
    });
  }

  async answer(dialog: string, key: string): Promise<void> {
    await this.shows(dialog);
    await this.pressUntil(key, (screen) => !screen.includes(dialog));
  }

  /** Types a line and sends it. */
  async submit(line: string): Promise<void> {
    await this.#tmux('send-keys', '-l', line);
    await this.shows(line);
    await this.#pressApart('Enter');
  }

  /** Ends the program and the rest of its process group, with no chance to say goodbye. */
  async kill(): Promise<void> {
    await this.sandbox.run('sh', ['-c', `kill -s KILL -- -${await this.pid()}`]);
  }

  async close(): Promise<void> {
    await this.kill();
    await this.#tmux('kill-server');
  }

  /** Agents take a key that follows others closely for part of a paste. */
  async #pressApart(key: string): Promise<void> {
    await sleep(KEY_GAP_MS);
    await this.press(key);
  }

  async #tmux(...args: string[]): Promise<string> {
    const server = ['-u', '-f', '/dev/null', '-S', this.#socket];
    const { code, stdout, stderr } = await this.sandbox.run('tmux', [...server, ...args]);
    if (code !== 0) throw new Error(`tmux ${args.join(' ')} failed: ${stderr}`);
    return stdout;
  }
}

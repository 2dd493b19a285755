import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Sandbox, waitFor } from '@open-pets/testing';
import type { MockModel } from '../models/mock-model.ts';
import { WAIT_LIMIT_MS } from './limits.ts';

/** Agents take a key that follows others closely for part of a paste. */
const KEY_GAP_MS = 400;
/** Long enough that a key with no effect by then was dropped, and is not merely slow. */
const KEY_PATIENCE_MS = 10_000;

type Check = (screen: string) => boolean;

/**
 * An agent in a tmux server of the sandbox's own, used as a person would. Agents drop input while a
 * dialog opens or a turn winds down, so every key is sent together with a check of its effect.
 */
export class Terminal {
  static #count = 0;
  readonly #socket: string;
  /** When a key was last pressed, in epoch milliseconds. */
  lastKeyAt = 0;

  /** `working` matches the screen for as long as the agent is in a turn. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly model: MockModel,
    readonly working: RegExp,
  ) {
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
  transcript(): Promise<string> {
    return this.#tmux('capture-pane', '-p', '-J', '-S', '-');
  }

  shows(text: string | RegExp): Promise<void> {
    const isShown: Check = (screen) =>
      typeof text === 'string' ? screen.includes(text) : text.test(screen);
    return this.#waitFor(`the screen to show ${text}`, () => this.#holds(isShown));
  }

  /** Waits for the agent's own end of a turn, which comes after the hook that tells the host. */
  rests(): Promise<void> {
    const isAtRest: Check = (screen) => !this.working.test(screen);
    return this.#waitFor('the turn to end', () => this.#holds(isAtRest));
  }

  /** Presses a key, or a few in turn, by tmux's names: `Enter`, `Escape`, `C-c`. */
  pressUntil(keys: string | string[], worked: Check): Promise<void> {
    return this.#waitFor(`${keys} to take effect`, async () => {
      for (const key of [keys].flat()) {
        await sleep(KEY_GAP_MS);
        this.lastKeyAt = Date.now();
        await this.#tmux('send-keys', key);
      }
      return this.#comesToHold(worked);
    });
  }

  async answer(dialog: string, keys: string | string[]): Promise<void> {
    await this.shows(dialog);
    await this.pressUntil(keys, (screen) => !screen.includes(dialog));
  }

  /** Sends a line that is not for the model, such as a slash command. */
  async command(line: string, worked: Check): Promise<void> {
    await this.rests();
    await this.#type(line);
    await this.pressUntil('Enter', worked);
  }

  /** Sends a line to the model. Its reply waits, so that no spare Enter can land in a dialog. */
  prompt(line: string): Promise<void> {
    const { requests } = this.model;
    const earlier = requests.length;
    const hasArrived = (): boolean => requests.slice(earlier).some((text) => text.includes(line));
    return this.model.holdingReplies(() => this.command(line, hasArrived));
  }

  /** Ends the program and the rest of its process group, with no chance to say goodbye. */
  async kill(): Promise<void> {
    await this.sandbox.run('sh', ['-c', `kill -s KILL -- -${await this.pid()}`]);
  }

  #type(line: string): Promise<void> {
    return this.#waitFor(`"${line}" to be typed`, async () => {
      await this.#tmux('send-keys', '-l', line);
      if (await this.#comesToHold((screen) => screen.includes(line))) return true;
      await this.#tmux('send-keys', 'C-u');
      await sleep(KEY_GAP_MS);
      return false;
    });
  }

  /** It looks twice, because a screen that is being redrawn lacks any text for a moment. */
  async #holds(check: Check): Promise<boolean> {
    const look = async (): Promise<boolean> => check(await this.#tmux('capture-pane', '-p', '-J'));
    return (await look()) && look();
  }

  #comesToHold(check: Check): Promise<boolean> {
    return waitFor('', () => this.#holds(check), KEY_PATIENCE_MS).catch(() => false);
  }

  async #waitFor(what: string, probe: () => Promise<boolean>): Promise<void> {
    await waitFor(what, probe, WAIT_LIMIT_MS).catch(async (error: Error) => {
      throw new Error(`${error.message}\n${(await this.transcript()).trimEnd()}`);
    });
  }

  async #tmux(...args: string[]): Promise<string> {
    const server = ['-u', '-f', '/dev/null', '-S', this.#socket];
    const { code, stdout, stderr } = await this.sandbox.run('tmux', [...server, ...args]);
    if (code !== 0) throw new Error(`tmux ${args.join(' ')} failed: ${stderr}`);
    return stdout;
  }
}

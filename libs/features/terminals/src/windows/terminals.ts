// The entry of a bundle of its own, which the host loads for the first jump or confined pet.
import type { FocusResult, Rect, TerminalIds } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import { terminalOf } from '../procfs.ts';
import { type WindowClues, chooseWindow, isInSight, lineage } from './choose-window.ts';
import { linuxWindows } from './linux.ts';
import { macWindows } from './macos.ts';
import { type TmuxPane, findPane } from './tmux.ts';
import { win32Windows } from './win32.ts';
import type { DesktopWindow, WindowSystem } from './window-system.ts';

/**
 * How long a terminal's clues are reused. Finding them starts a program, and they change only when
 * tmux clients come and go.
 */
const CLUES_LIFE_MS = 5_000;

/** What is known of where an agent runs. */
export interface Target {
  pid?: number;
  terminal?: TerminalIds;
}

function windowSystem({ platform, env }: Machine): WindowSystem | undefined {
  if (platform === 'darwin') return macWindows;
  if (platform === 'win32') return win32Windows;
  return env.DISPLAY ? linuxWindows(env.DISPLAY) : undefined;
}

/** Finds the terminals of agents: the look-up that the jump and confinement share. */
export class Terminals {
  readonly #system: WindowSystem | undefined;
  /** By target, for the pets that are confined now. */
  #cluesByTarget = new Map<string, { clues: WindowClues; foundAt: number }>();

  constructor(
    private readonly machine: Machine,
    private readonly tmuxProgram: () => string,
  ) {
    this.#system = windowSystem(machine);
  }

  /** How often to call `boundsOf`. Absent where no window can be seen. */
  get pollMs(): number | undefined {
    return this.#system?.pollMs;
  }

  /** Calls `onChange` when `boundsOf` may have a new answer, where the system tells of that. */
  watch(onChange: () => void, signal: AbortSignal): void {
    this.#system?.watch?.(onChange, signal);
  }

  async #locate(
    { pid, terminal }: Target,
    windows: readonly DesktopWindow[],
  ): Promise<{ clues: WindowClues; pane?: TmuxPane }> {
    const parentOf = (await this.#system?.parents()) ?? (() => undefined);
    const { tmux, windowId } = terminal ?? {};
    const pids = lineage(pid, (child) => (child === tmux?.serverPid ? undefined : parentOf(child)));
    // An editor that was started from tmux hands the pane's ids on to its own terminals.
    const ancestors = { pids: pids.filter((each) => each !== tmux?.serverPid) };
    if (!tmux || chooseWindow(windows, ancestors)) return { clues: { pids, windowId } };

    // In a pane, `windowId` is that of the first client, so the present one is asked for its own.
    const pane = await findPane(this.tmuxProgram(), tmux);
    const clientPid = pane.client?.pid;
    const clientWindow = clientPid ? terminalOf(clientPid)?.windowId : undefined;
    return { pane, clues: { pids: lineage(clientPid, parentOf), windowId: clientWindow } };
  }

  async #windows(): Promise<DesktopWindow[]> {
    if (this.#system) return this.#system.windows();
    throw new Error(this.#wayland ?? 'OpenPets runs without a display');
  }

  get #wayland(): string | undefined {
    return this.machine.env.WAYLAND_DISPLAY && 'Wayland hides other programs’ windows';
  }

  async #raise(listing: Promise<DesktopWindow[]>, clues: WindowClues): Promise<void> {
    const choice = chooseWindow(await listing, clues);
    if (!choice) throw new Error(this.#wayland ?? 'none on this display belongs to it');
    await this.#system?.raise(choice.window);
    if (!choice.certain) throw new Error('its terminal has several, and the last used is in front');
  }

  /** Never rejects: what could not be done is in the message. */
  async jump(target: Target, name: string): Promise<FocusResult> {
    let switched = false;
    try {
      const listing = this.#windows();
      const { pane, clues } = await this.#locate(target, await listing.catch(() => []));
      await pane?.select();
      if (pane && !pane.client) {
        throw new Error('its pane is selected, but no terminal is attached to tmux. Attach one');
      }
      switched = pane !== undefined;
      await this.#raise(listing, clues);
      return { focused: true, switched, message: `Jumped to ${name}.` };
    } catch (error) {
      const outcome = switched
        ? `Switched tmux to ${name}, but could not raise its window`
        : `Could not raise the window of ${name}`;
      return { focused: false, switched, message: `${outcome}: ${(error as Error).message}.` };
    }
  }

  /** A detached or unreachable tmux session is in no window. */
  async #cluesIfAttached(target: Target, windows: readonly DesktopWindow[]): Promise<WindowClues> {
    const found = await this.#locate(target, windows).catch(() => undefined);
    return found && found.pane?.attached !== false ? found.clues : { pids: [] };
  }

  /** The bounds of each target's window, for those that are in sight. Never rejects. */
  async boundsOf(targets: ReadonlyMap<string, Target>, now: number): Promise<Record<string, Rect>> {
    const windows = await this.#windows().catch(() => []);
    const known = this.#cluesByTarget;
    const bounds: Record<string, Rect> = {};
    this.#cluesByTarget = new Map();

    for (const [name, target] of windows.length > 0 ? targets : []) {
      const key = JSON.stringify(target);
      const last = known.get(key);
      const { clues, foundAt } =
        last && Math.abs(now - last.foundAt) < CLUES_LIFE_MS
          ? last
          : { clues: await this.#cluesIfAttached(target, windows), foundAt: now };
      // Among one program's windows, a pet stays with the one that was in front when it came.
      const sameTerminal = last?.clues.pids[0] === clues.pids[0] && clues.pids.length > 0;
      const windowId = sameTerminal ? (last?.clues.windowId ?? clues.windowId) : clues.windowId;
      const window = chooseWindow(windows, { ...clues, windowId })?.window;
      this.#cluesByTarget.set(key, {
        clues: { ...clues, windowId: window?.id ?? windowId },
        foundAt,
      });
      if (window && isInSight(window, windows)) bounds[name] = window.bounds;
    }
    return bounds;
  }
}

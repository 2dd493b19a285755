// The entry of a bundle of its own, which the host loads when it first has a terminal to look for.
import type { Rect } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import { type Progress, asObstacle, follow } from './jump.ts';
import { Obstacle } from './obstacles.ts';
import { readProcesses } from './processes/read.ts';
import { type Target, type World, findRoute } from './route.ts';
import { run } from './run.ts';
import { type Sight, sightOf } from './sight.ts';
import type { Run } from './tabs/program.ts';
import { type WindowClues, chooseWindow, isInSight } from './windows/choose-window.ts';
import { displayOf, windowSystemOf } from './windows/systems.ts';
import type { DesktopWindow, Display, WindowSystem } from './windows/window-system.ts';

/**
 * How long a terminal's clues are reused. Finding them starts a program, and they change only when
 * a multiplexer's clients come and go.
 */
const CLUES_LIFE_MS = 5_000;

/** A host that was started inside screen or Zellij must not be taken for one of their panes. */
const NO_PANE = { STY: undefined, WINDOW: undefined, ZELLIJ: undefined, ZELLIJ_PANE_ID: undefined };

/** Many agents share one tmux, which then need be asked only once. */
function askingOnce(ask: Run): Run {
  const answers = new Map<string, Promise<string>>();
  return (...question) => {
    const key = JSON.stringify(question);
    const answer = answers.get(key) ?? ask(...question);
    answers.set(key, answer);
    return answer;
  };
}

/** Finds the terminals of agents: to jump to one, to tell if it is in view, and to keep a pet in it. */
export class Terminals {
  readonly #display: Display | undefined;
  readonly #system: WindowSystem | undefined;
  /** By target, for the pets that are confined now. */
  #cluesByTarget = new Map<string, { clues: WindowClues; foundAt: number }>();

  constructor(
    private readonly machine: Machine,
    private readonly pathOf: (program: string) => string,
  ) {
    this.#display = displayOf(machine);
    this.#system = windowSystemOf(machine);
  }

  /** How often to call `boundsOf`. Absent where no window can be seen. */
  get pollMs(): number | undefined {
    return this.#display?.pollMs;
  }

  /** Calls `onChange` when `boundsOf` may have a new answer, where the system tells of that. */
  watch(onChange: () => void, signal: AbortSignal): void {
    this.#display?.watch?.(onChange, signal);
  }

  /** Calls `onChange` when another window gets the keys, where the system tells of that. */
  watchFocus(onChange: () => void, signal: AbortSignal): void {
    this.#system?.watchFocus?.(onChange, signal);
  }

  readonly #run: Run = (name, args, variables) =>
    run(this.pathOf(name), args, { ...this.machine.env, ...NO_PANE, ...variables });

  async #world(windows: readonly DesktopWindow[], ask = askingOnce(this.#run)): Promise<World> {
    return { windows, run: ask, processes: await readProcesses(this.machine.platform) };
  }

  async #windows(): Promise<DesktopWindow[]> {
    return (await this.#system?.windows().catch(() => undefined)) ?? [];
  }

  #whyNoWindow(): Obstacle {
    const isOnlyX11 = !this.#system || 'pollMs' in this.#system;
    if (isOnlyX11 && this.machine.env.WAYLAND_DISPLAY) return new Obstacle('hiddenByWayland');
    return new Obstacle(this.#system ? 'noWindow' : 'noDisplay');
  }

  /** Never rejects. */
  async jump(target: Target): Promise<Progress> {
    try {
      const route = await findRoute(target, await this.#world(await this.#windows(), this.#run));
      return await follow(route, this.#system, this.#whyNoWindow());
    } catch (error) {
      return { focused: false, obstacle: asObstacle(error, 'the desktop') };
    }
  }

  /** One for each target. Never rejects. */
  async sightsOf(targets: readonly Target[]): Promise<Sight[]> {
    // Elsewhere a list of windows is costly, and does not say which one gets the keys.
    const windows = this.machine.platform === 'linux' ? await this.#windows() : [];
    const world = this.#world(windows);
    const look = async (target: Target): Promise<Sight> =>
      sightOf(await findRoute(target, await world), windows);
    return Promise.all(targets.map((target) => look(target).catch(() => ({}))));
  }

  /** A session that no client shows, or that cannot be reached, is in no window. */
  async #cluesIfAttached(target: Target, windows: readonly DesktopWindow[]): Promise<WindowClues> {
    const route = await this.#world(windows)
      .then((world) => findRoute(target, world))
      .catch(() => undefined);
    const isAttached = route?.panes.every(({ client }) => client && !client.isElsewhere);
    return route && isAttached ? route.clues : { pids: [] };
  }

  /** The bounds of each target's window, for those that are in sight. Never rejects. */
  async boundsOf(targets: ReadonlyMap<string, Target>, now: number): Promise<Record<string, Rect>> {
    const windows = (await this.#display?.windows().catch(() => undefined)) ?? [];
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

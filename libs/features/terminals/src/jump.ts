import { Obstacle } from './obstacles.ts';
import type { Route } from './route.ts';
import { terminalOf } from './tabs/programs.ts';
import { type WindowClues, chooseWindow } from './windows/choose-window.ts';
import type { WindowSystem } from './windows/window-system.ts';

/** How far a jump got. */
export interface Progress {
  focused: boolean;
  /** The title of the program that now shows the session's pane or tab. */
  switched?: string;
  /** Why it got no further. With `focused`, it is the tab that could not be selected. */
  obstacle?: Obstacle;
  /** Its terminal may be showing another tab. */
  missedTab?: boolean;
}

async function raise(system: WindowSystem, clues: WindowClues, noWindow: Obstacle): Promise<void> {
  const choice = chooseWindow(await system.windows(), clues);
  if (!choice) throw noWindow;
  await system.raise(choice.window);
  if (!choice.certain) throw new Obstacle('severalWindows');
}

/** Any other error is taken to come from an answer in a form that we do not know. */
export const asObstacle = (error: unknown, program: string): Obstacle =>
  error instanceof Obstacle ? error : new Obstacle('badAnswer', program);

/**
 * Selects each pane, then the tab, and raises the window. `noWindow` is the obstacle to report if
 * no window is found.
 */
export async function follow(
  { panes, tab, clues }: Route,
  system: WindowSystem | undefined,
  noWindow: Obstacle,
): Promise<Progress> {
  const progress: Progress = { focused: false };
  try {
    for (const pane of panes) {
      await pane.select();
      if (!pane.client) return { focused: false, obstacle: new Obstacle('detached', pane.title) };
    }
    progress.switched = panes[0]?.title;

    let { windowId } = clues;
    const terminal = tab && terminalOf(tab.owner);
    if (terminal) {
      try {
        windowId = (await terminal.select(tab)) ?? windowId;
        progress.switched ??= terminal.title;
        if (terminal.raisesWindow) return { ...progress, focused: true };
      } catch (error) {
        // Its window is still worth raising.
        progress.obstacle = asObstacle(error, terminal.title);
        progress.missedTab = true;
      }
    }

    if (!system) throw noWindow;
    await raise(system, { ...clues, windowId }, noWindow);
    return { ...progress, focused: true };
  } catch (error) {
    return { ...progress, obstacle: asObstacle(error, 'the desktop') };
  }
}

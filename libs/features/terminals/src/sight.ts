import type { Route } from './route.ts';
import { hasNoTabs, terminalOf } from './tabs/programs.ts';
import { chooseWindow } from './windows/choose-window.ts';
import type { DesktopWindow } from './windows/window-system.ts';

/** What is certain of whether the user can see an agent. */
export interface Sight {
  /** Its pane and tab are the active ones, of the window that gets the keys. */
  isInFront?: boolean;
  /** When a key was last pressed in a terminal that shows its pane. */
  lastKeyAt?: number;
}

export async function sightOf(route: Route, windows: readonly DesktopWindow[]): Promise<Sight> {
  const { panes, tab, clues, isDirect } = route;
  if (!isDirect || !panes.every(({ isShown }) => isShown)) return {};
  const lastKeyAt = panes[0]?.client?.lastKeyAt;
  const choice = chooseWindow(windows, clues);
  if (!tab || !choice?.certain || !choice.window.isActive) return { lastKeyAt };
  const isShown = terminalOf(tab.owner)
    ?.isShown?.(tab)
    .catch(() => false);
  return { lastKeyAt, isInFront: (await isShown) ?? hasNoTabs(tab.owner) };
}

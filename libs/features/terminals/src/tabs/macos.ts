// Written from these programs' scripting interfaces. None of it has been run. The first jump makes
// macOS ask for the user's consent, so nothing is asked in the background.
import { Obstacle } from '../obstacles.ts';
import { osascript } from '../run.ts';
import type { Tab, Terminal } from './program.ts';

const SELECT_IN_ITERM = `function run([tty]) {
  const app = Application('com.googlecode.iterm2');
  for (const window of app.windows()) for (const tab of window.tabs()) for (const session of tab.sessions()) {
    if (session.tty() !== tty) continue;
    session.select(); tab.select(); window.select(); app.activate();
    return true;
  }
}`;

const SELECT_IN_TERMINAL = `function run([tty]) {
  const app = Application('com.apple.Terminal');
  for (const window of app.windows()) for (const tab of window.tabs() || []) {
    if (tab.tty() !== tty) continue;
    tab.selected = true; window.miniaturized = false; window.index = 1; app.activate();
    return true;
  }
}`;

/** `script` is given the tab's device, and returns true once it has selected that tab. */
export async function selectByTty(script: string, { root, owner }: Tab): Promise<void> {
  if (root.tty && (await osascript(script, root.tty)).trim() === 'true') return;
  throw new Obstacle('paneNotFound', owner.name);
}

export const iterm: Terminal = {
  title: 'iTerm2',
  process: /^iTerm(2|Server.*)$/,
  raisesWindow: true,
  select: (tab) => selectByTty(SELECT_IN_ITERM, tab),
};

export const appleTerminal: Terminal = {
  title: 'Terminal',
  process: /^Terminal$/,
  raisesWindow: true,
  select: (tab) => selectByTty(SELECT_IN_TERMINAL, tab),
};

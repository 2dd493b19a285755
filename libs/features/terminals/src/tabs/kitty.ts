import { Obstacle } from '../obstacles.ts';
import { NUMBER, type Tab, type Terminal, idIn } from './program.ts';

const title = 'kitty';
/** A socket on this computer, and never one of kitty's network addresses. */
const SOCKET = /^unix:[/@][^\p{Cc}]{1,107}$/u;

/** Part of what `kitty @ ls` prints. kitty calls a pane a window. */
interface OsWindow {
  platform_window_id: number | null;
  tabs: { is_focused: boolean; windows: { id: number; is_focused: boolean }[] }[];
}

function send(tab: Tab, ...command: string[]): Promise<string> {
  if (!tab.variables.KITTY_LISTEN_ON) throw new Obstacle('noRemoteControl');
  return tab.run('kitty', ['@', '--to', idIn(tab, 'KITTY_LISTEN_ON', SOCKET), ...command]);
}

async function find(tab: Tab): Promise<{ id: number; window?: number; isActive: boolean }> {
  const id = Number(idIn(tab, 'KITTY_WINDOW_ID', NUMBER));
  for (const { tabs, platform_window_id } of JSON.parse(await send(tab, 'ls')) as OsWindow[]) {
    for (const { windows, is_focused } of tabs) {
      const pane = windows.find((each) => each.id === id);
      const window = platform_window_id ?? undefined;
      if (pane) return { id, window, isActive: is_focused && pane.is_focused };
    }
  }
  throw new Obstacle('paneClosed', title);
}

export const kitty: Terminal = {
  title,
  process: /^kitty$/,
  async select(tab) {
    const { id, window } = await find(tab);
    await send(tab, 'focus-window', '--match', `id:${id}`);
    return window;
  },
  isShown: async (tab) => (await find(tab)).isActive,
};

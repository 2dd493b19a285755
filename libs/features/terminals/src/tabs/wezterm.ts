// Written from WezTerm's documentation. It has never been run.
import { NUMBER, type Terminal, idIn } from './program.ts';

export const wezterm: Terminal = {
  title: 'WezTerm',
  process: /^wezterm-(gui|mux)/,
  async select(tab) {
    const pane = idIn(tab, 'WEZTERM_PANE', NUMBER);
    const { WEZTERM_UNIX_SOCKET } = tab.variables;
    await tab.run('wezterm', ['cli', 'activate-pane', '--pane-id', pane], { WEZTERM_UNIX_SOCKET });
  },
};

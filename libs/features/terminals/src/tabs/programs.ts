import type { Process } from '../processes/table.ts';
import { ghostty } from './ghostty.ts';
import { kitty } from './kitty.ts';
import { konsole } from './konsole.ts';
import { appleTerminal, iterm } from './macos.ts';
import type { Multiplexer, Terminal } from './program.ts';
import { screen } from './screen.ts';
import { tmux } from './tmux.ts';
import { wezterm } from './wezterm.ts';
import { zellij } from './zellij.ts';

const MULTIPLEXERS: readonly Multiplexer[] = [tmux, screen, zellij];
const TERMINALS: readonly Terminal[] = [kitty, konsole, wezterm, ghostty, iterm, appleTerminal];

/** Each window of these shows one terminal, and nothing else. */
const WITHOUT_TABS = /^(xterm|foot|alacritty|st)$/;

export const multiplexerOf = ({ name }: Process): Multiplexer | undefined =>
  MULTIPLEXERS.find(({ process }) => process.test(name));

export const terminalOf = ({ name }: Process): Terminal | undefined =>
  TERMINALS.find(({ process }) => process.test(name));

export const hasAdapter = (process: Process): boolean =>
  (multiplexerOf(process) ?? terminalOf(process)) !== undefined;

export const hasNoTabs = ({ name }: Process): boolean => WITHOUT_TABS.test(name);

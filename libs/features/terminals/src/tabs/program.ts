// What an adapter for a terminal or a multiplexer is given, and what it gives back.
import { Obstacle } from '../obstacles.ts';
import type { Process, ProcessTable } from '../processes/table.ts';
import type { Variables } from '../run.ts';

/** Runs a program by its name, with the host's environment and `variables`. */
export type Run = (name: string, args: readonly string[], variables?: Variables) => Promise<string>;

/** One tab or pane, as the processes show it. */
export interface Tab {
  /** The terminal's own process, or the multiplexer's server. */
  owner: Process;
  /** The process that `owner` started for this tab. */
  root: Process;
  /** What `owner` told that process. Unlike an agent's variables, these are not a parent's leftovers. */
  variables: Variables;
  processes: ProcessTable;
  run: Run;
}

interface Program {
  title: string;
  /** Matches the name of the process that starts its tabs. */
  process: RegExp;
}

export interface Terminal extends Program {
  /** Rejects unless the tab was found. Resolves with its X11 window, where the terminal names that. */
  select(tab: Tab): Promise<number | void>;
  /** Selecting a tab also brings its window to the front. */
  raisesWindow?: boolean;
  /** Whether the tab is the active one of its window. Absent where asking could disturb the user. */
  isShown?(tab: Tab): Promise<boolean>;
}

export interface Pane {
  /** The title of its multiplexer. */
  title: string;
  /** The client that shows the pane once it is selected. Absent while none is attached. */
  client?: {
    pid?: number;
    /** It shows another session now. */
    isElsewhere?: boolean;
    /** When a key was last pressed in it, in epoch milliseconds. */
    lastKeyAt?: number;
  };
  /** Whether it is the active pane of `client`. False where that is not known. */
  isShown: boolean;
  select(): Promise<void>;
}

export interface Multiplexer extends Program {
  /** Changes nothing that the user can see. */
  find(tab: Tab): Promise<Pane>;
}

/** A variable becomes an argument of another program, so it must have exactly the expected shape. */
export function idIn({ variables, owner }: Tab, name: string, shape: RegExp): string {
  const value = variables[name];
  if (value === undefined || !shape.test(value)) throw new Obstacle('badAnswer', owner.name);
  return value;
}

export const NUMBER = /^\d{1,9}$/;

/** Where a session's terminal is. Ids only: never a path. */
export interface TerminalIds {
  tmux?: { pane: string; serverPid: number; socketName: string };
  /** The X11 window id that the terminal put in its environment. */
  windowId?: number;
}

/** A jump may start several programs, so its caller waits longer than usual. */
export const FOCUS_TIMEOUT_MS = 20_000;

export interface FocusResult {
  /** The row that the jump went to, or tried to. */
  id?: string;
  /** The session's own terminal window is in front. */
  focused: boolean;
  /** A terminal now shows the session's pane or tab, whatever became of its window. */
  switched: boolean;
  /** What was done, or plainly why not. */
  message: string;
}

/** A few words that tell this terminal from its neighbours, such as "pane 3". */
export function placeWords({ tmux }: TerminalIds): string | undefined {
  return tmux && `pane ${tmux.pane.slice(1)}`;
}

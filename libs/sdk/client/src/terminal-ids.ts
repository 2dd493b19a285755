import type { TerminalIds } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';

/** The ids of the terminal that this process runs in, for the jump to a session. */
export function terminalIds(env: Machine['env']): TerminalIds | undefined {
  const [, socketName, serverPid] =
    /\/(\w[\w.-]{0,63}),(\d{1,9}),-?\d+$/.exec(env.TMUX ?? '') ?? [];
  const pane = /^%\d{1,9}$/.exec(env.TMUX_PANE ?? '')?.[0];
  const tmux = socketName && pane ? { pane, socketName, serverPid: Number(serverPid) } : undefined;
  const windowId = /^[1-9]\d{0,9}$/.test(env.WINDOWID ?? '') ? Number(env.WINDOWID) : undefined;
  return tmux || windowId ? { tmux, windowId } : undefined;
}

// The way from an agent to a window: up its ancestors, and from a multiplexer on through its client.
import { terminalIds } from '@open-pets/client';
import type { TerminalIds } from '@open-pets/protocol';
import { Obstacle } from './obstacles.ts';
import { type Process, type ProcessTable, lineage } from './processes/table.ts';
import type { Variables } from './run.ts';
import type { Pane, Run, Tab } from './tabs/program.ts';
import { hasAdapter, hasNoTabs, multiplexerOf } from './tabs/programs.ts';
import { findTmuxPane } from './tabs/tmux.ts';
import type { WindowClues } from './windows/choose-window.ts';
import type { DesktopWindow } from './windows/window-system.ts';

/** Two multiplexers that show each other would be followed for ever. */
const MAX_PANES = 4;

/** What is known of where an agent runs. */
export interface Target {
  pid?: number;
  /** In place of `pid` once the agent has gone: the processes that it ran under, nearest first. */
  ancestors?: readonly Process[];
  terminal?: TerminalIds;
}

export interface World {
  processes: ProcessTable;
  windows: readonly DesktopWindow[];
  run: Run;
}

export interface Route {
  /** The panes that the agent is inside of, the innermost first. */
  panes: Pane[];
  /** The tab that holds those. Absent when they end in no program that we know or that has a window. */
  tab?: Tab;
  clues: WindowClues;
  /** The agent itself is in the innermost pane or tab, and not some program that was started there. */
  isDirect: boolean;
}

/** The agent, or else the nearest of its ancestors that still runs, and then those above. */
export function lineageOf(target: Target, table: Pick<ProcessTable, 'get'>): Process[] {
  const { pid, ancestors, terminal } = target;
  const survivor = ancestors?.find((each) => table.get(each.pid)?.startedAt === each.startedAt);
  const line = lineage(pid ?? survivor?.pid, table);
  // An agent with no terminal, below a process that has one, may be a daemon. That is the child of
  // whichever terminal first needed it, so its ancestors say nothing about this session.
  const mayBeDaemon = !terminal && line.findIndex(({ tty }) => tty) > 0;
  return mayBeDaemon ? [] : line;
}

/** The variables of the outermost process that can be read. On macOS, those of `login` cannot. */
async function outermostVariables(line: Process[], { processes }: World): Promise<Variables> {
  for (const { pid } of [...line].reverse()) {
    const variables = await processes.variablesOf(pid);
    if (Object.keys(variables).length > 0) return variables;
  }
  return {};
}

/** The tab of the nearest ancestor that has tabs or a window, as an editor started from tmux has. */
async function tabOf(line: Process[], world: World): Promise<Tab | undefined> {
  const hasWindow = ({ pid }: Process): boolean => world.windows.some((each) => each.pid === pid);
  // The first may be a multiplexer's client, which has the same name as its server.
  const index = line.findIndex(
    (each, at) => hasWindow(each) || (at > 0 && (hasAdapter(each) || hasNoTabs(each))),
  );
  const [root, owner] = [line[index - 1], line[index]];
  if (!root || !owner) return undefined;
  const variables = await outermostVariables(line.slice(0, index), world);
  return { owner, root, variables, processes: world.processes, run: world.run };
}

/** The ids that an agent sends may be inherited, so they count only where its processes agree or are unknown. */
function reportedPane({ terminal }: Target, line: Process[], tab: Tab | undefined) {
  const ids = terminal?.tmux;
  return ids && (line.length === 0 || tab?.owner.pid === ids.serverPid) ? ids : undefined;
}

export async function findRoute(target: Target, world: World): Promise<Route> {
  let line = lineageOf(target, world.processes);
  let tab = await tabOf(line, world);
  const isDirect = tab?.root.tty !== undefined && tab.root.tty === line[0]?.tty;
  const reported = reportedPane(target, line, tab);
  if (target.ancestors && line.length === 0 && !reported) throw new Obstacle('terminalClosed');

  const paneOf = (at?: Tab): Promise<Pane> | undefined => at && multiplexerOf(at.owner)?.find(at);
  const panes: Pane[] = [];
  let pane = await (reported ? findTmuxPane(reported, world.run) : paneOf(tab));
  for (; pane && panes.length < MAX_PANES; pane = await paneOf(tab)) {
    panes.push(pane);
    line = lineage(pane.client?.pid, world.processes);
    tab = await tabOf(line, world);
  }

  // In a pane, the agent's window id is that of whichever terminal started the server.
  const own = panes.length === 0 ? target.terminal?.windowId : undefined;
  const variables = tab?.variables ?? (await outermostVariables(line.slice(0, 1), world));
  const windowId = terminalIds(variables)?.windowId ?? own;
  return { panes, tab, isDirect, clues: { pids: line.map(({ pid }) => pid), windowId } };
}

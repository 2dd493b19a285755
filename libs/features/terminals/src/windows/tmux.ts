import { basename } from 'node:path';
import type { TerminalIds } from '@open-pets/protocol';
import { socketsOf } from '../procfs.ts';
import { rowsOf, run } from './run.ts';

const PANE_FORMAT = 'pane #{pid} #{pane_id} #{session_id} #{window_id}';
const CLIENT_FORMAT = 'client #{client_pid} #{client_name} #{session_id} #{client_activity}';

interface TmuxClient {
  pid: number;
  name: string;
  session: string;
  lastUsed: number;
}

export interface TmuxPane {
  /**
   * The tmux client that should show the pane: one attached to its session, else the one that was
   * used last.
   */
  client?: TmuxClient;
  /** Whether `client` is attached to the pane's session already. */
  attached: boolean;
  /** Selects the pane and its window, and switches `client` to its session. */
  select(): Promise<void>;
}

/** Agents send only the socket's name. Linux tells its folder; elsewhere tmux uses its usual one. */
function serverArguments({ serverPid, socketName }: NonNullable<TerminalIds['tmux']>): string[] {
  const path = socketsOf(serverPid).find((socket) => basename(socket) === socketName);
  return path ? ['-S', path] : ['-L', socketName];
}

export async function findPane(
  program: string,
  ids: NonNullable<TerminalIds['tmux']>,
): Promise<TmuxPane> {
  const server = serverArguments(ids);
  const tmux = (...commands: string[][]): Promise<string> =>
    run(program, [...server, ...commands.flatMap((command) => [...command, ';'])]);
  const rows = rowsOf(
    await tmux(['list-panes', '-a', '-F', PANE_FORMAT], ['list-clients', '-F', CLIENT_FORMAT]),
  );

  // A later server on the same socket uses the same pane ids. A window may be in several sessions.
  const homes = rows
    .filter(
      ([kind, pid, id]) => kind === 'pane' && Number(pid) === ids.serverPid && id === ids.pane,
    )
    .map(([, , , session = '', window = '']) => ({ session, window }));
  const clients = rows
    .filter(([kind]) => kind === 'client')
    .map(([, pid, name = '', session = '', lastUsed]) => ({
      pid: Number(pid),
      name,
      session,
      lastUsed: Number(lastUsed),
    }))
    .sort((a, b) => b.lastUsed - a.lastUsed);

  const homeOf = (client?: TmuxClient) => homes.find(({ session }) => session === client?.session);
  const client = clients.find(homeOf) ?? clients[0];
  const home = homeOf(client) ?? homes[0];
  if (!home) throw new Error('its tmux pane has closed');

  return {
    client,
    attached: home.session === client?.session,
    async select() {
      await tmux(
        ['select-window', '-t', `${home.session}:${home.window}`],
        ['select-pane', '-t', ids.pane],
        ...(client ? [['switch-client', '-E', '-c', client.name, '-t', home.session]] : []),
      );
    },
  };
}

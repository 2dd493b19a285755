import { basename } from 'node:path';
import { terminalIds } from '@open-pets/client';
import type { TerminalIds } from '@open-pets/protocol';
import { Obstacle } from '../obstacles.ts';
import { socketsOf } from '../processes/procfs.ts';
import { rowsOf } from '../run.ts';
import type { Multiplexer, Pane, Run } from './program.ts';

const title = 'tmux';
const PANE_FORMAT = 'pane #{pid} #{pane_id} #{session_id} #{window_id}';
const CLIENT_FORMAT =
  'client #{client_pid} #{client_name} #{session_id} #{client_activity} #{pane_id}';

type TmuxIds = NonNullable<TerminalIds['tmux']>;

/** Agents send only the socket's name. Linux tells its folder; elsewhere tmux uses its usual one. */
function serverArguments({ serverPid, socketName }: TmuxIds): string[] {
  const path = socketsOf(serverPid).find((socket) => basename(socket) === socketName);
  return path ? ['-S', path] : ['-L', socketName];
}

/** Its client is one that is attached to the pane's session, or else the one that was used last. */
export async function findTmuxPane(ids: TmuxIds, run: Run): Promise<Pane> {
  const server = serverArguments(ids);
  const send = (...commands: string[][]): Promise<string> =>
    run('tmux', [...server, ...commands.flatMap((command) => [...command, ';'])]);
  const rows = rowsOf(
    await send(['list-panes', '-a', '-F', PANE_FORMAT], ['list-clients', '-F', CLIENT_FORMAT]),
  );

  // A later server on the same socket uses the same pane ids. A window may be in several sessions.
  const homes = rows
    .filter(
      ([kind, pid, id]) => kind === 'pane' && Number(pid) === ids.serverPid && id === ids.pane,
    )
    .map(([, , , session = '', window = '']) => ({ session, window }));
  const clients = rows
    .filter(([kind]) => kind === 'client')
    .map(([, pid, name = '', session = '', activity, pane]) => ({
      pid: Number(pid),
      name,
      session,
      pane,
      lastKeyAt: Number(activity) * 1000,
    }))
    .sort((a, b) => b.lastKeyAt - a.lastKeyAt);

  const homeOf = (client?: { session: string }) =>
    homes.find(({ session }) => session === client?.session);
  const client = clients.find(homeOf) ?? clients[0];
  const home = homeOf(client) ?? homes[0];
  if (!home) throw new Obstacle('paneClosed', title);

  return {
    title,
    client: client && { ...client, isElsewhere: home.session !== client.session },
    isShown: client?.pane === ids.pane,
    async select() {
      await send(
        ['select-window', '-t', `${home.session}:${home.window}`],
        ['select-pane', '-t', ids.pane],
        ...(client ? [['switch-client', '-E', '-c', client.name, '-t', home.session]] : []),
      );
    },
  };
}

export const tmux: Multiplexer = {
  title,
  process: /^tmux(: server)?$/,
  async find({ variables, run }) {
    const ids = terminalIds(variables)?.tmux;
    if (!ids) throw new Obstacle('badAnswer', title);
    return findTmuxPane(ids, run);
  },
};

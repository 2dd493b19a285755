import { Obstacle } from '../obstacles.ts';
import { openFilesOf } from '../processes/procfs.ts';
import { rowsOf } from '../run.ts';
import { type Multiplexer, NUMBER, type Tab, idIn } from './program.ts';

const title = 'Zellij';
const PROCESS = /^zellij$/;
const SESSION_NAME = /^[^\p{Cc}/-][^\p{Cc}/]{0,107}$/u;

type Action = (...args: string[]) => Promise<string>;

/** The active pane of each client, such as `terminal_3`. */
async function activePanes(action: Action): Promise<(string | undefined)[]> {
  return rowsOf(await action('list-clients'))
    .slice(1)
    .map(([, pane]) => pane);
}

/** Steps through every tab's panes, which is the only way to a pane up to Zellij 0.43. */
async function searchFor(pane: string | undefined, action: Action): Promise<boolean> {
  const tabs = (await action('query-tab-names')).trimEnd().split('\n').length;
  for (let tab = 1; tab <= tabs; tab++) {
    await action('go-to-tab', String(tab));
    // A full round leaves a tab with the pane that it had.
    for (const passed = new Set<string>(); ; await action('focus-next-pane')) {
      const active = await activePanes(action);
      if (active.includes(pane)) return true;
      if (passed.has(active.join())) break;
      passed.add(active.join());
    }
  }
  return false;
}

/** Among several clients, only the far ends of the server's sockets tell which are its own. */
async function clientOf({ owner, processes, run }: Tab): Promise<number | undefined> {
  const clients = processes.all().filter(({ name, tty }) => tty && PROCESS.test(name));
  if (clients.length <= 1) return clients[0]?.pid;
  const served = openFilesOf(owner.pid);
  const sockets = (await run('ss', ['-xH']).catch(() => '')).matchAll(/ (\d+) +\* (\d+) *$/gm);
  const farEnds = [...sockets]
    .filter(([, near]) => served.has(`socket:[${near}]`))
    .map(([, , far]) => `socket:[${far}]`);
  return clients.find(({ pid }) => {
    const open = openFilesOf(pid);
    return farEnds.some((socket) => open.has(socket));
  })?.pid;
}

export const zellij: Multiplexer = {
  title,
  process: PROCESS,
  async find(tab) {
    const session = idIn(tab, 'ZELLIJ_SESSION_NAME', SESSION_NAME);
    const pane = `terminal_${idIn(tab, 'ZELLIJ_PANE_ID', NUMBER)}`;
    const { ZELLIJ_SOCKET_DIR, XDG_RUNTIME_DIR, TMPDIR } = tab.variables;
    const socketFolders = { ZELLIJ_SOCKET_DIR, XDG_RUNTIME_DIR, TMPDIR };
    const action: Action = (...args) =>
      tab.run('zellij', ['--session', session, 'action', ...args], socketFolders);
    const before = await activePanes(action);

    return {
      title,
      client: before.length > 0 ? { pid: await clientOf(tab) } : undefined,
      isShown: before.length > 0 && before.every((active) => active === pane),
      async select() {
        if (before.length === 0 || before.includes(pane)) return;
        await action('focus-pane-id', pane).catch(() => undefined);
        if ((await activePanes(action)).includes(pane) || (await searchFor(pane, action))) return;
        await searchFor(before[0], action);
        throw new Obstacle('paneNotFound', title);
      },
    };
  },
};

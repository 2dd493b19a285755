import { Obstacle } from '../obstacles.ts';
import { openFilesOf } from '../processes/procfs.ts';
import { type Multiplexer, NUMBER, idIn } from './program.ts';

const title = 'screen';
const PROCESS = /^screen$/i;
const SESSION = /^\d{1,9}\.[^\p{Cc}/]{0,107}$/u;

export const screen: Multiplexer = {
  title,
  process: PROCESS,
  async find(tab) {
    const { owner, processes, run, variables } = tab;
    const window = idIn(tab, 'WINDOW', NUMBER);
    const session = idIn(tab, 'STY', SESSION);
    const send = (...args: string[]): Promise<string> =>
      run('screen', ['-S', session, ...args], { SCREENDIR: variables.SCREENDIR });
    // The server has each client's terminal open, and is the child of the client that started it.
    const open = openFilesOf(owner.pid);
    const client = processes
      .all()
      .filter(({ name, tty }) => tty && PROCESS.test(name))
      .find(({ pid, tty }) => open.has(tty) || pid === owner.parent);
    const isAttached = client !== undefined || /\battached/i.test(await send('-ls'));

    return {
      title,
      client: isAttached ? { pid: client?.pid } : undefined,
      // Asking would put the answer in the user's status line.
      isShown: false,
      async select() {
        if (!isAttached) return;
        // This succeeds whether or not the window is selected.
        await send('-X', 'select', window);
        const shown = parseInt(await send('-Q', 'number'));
        if (shown !== Number(window)) throw new Obstacle('paneNotFound', title);
      },
    };
  },
};

import { app } from 'electron';
import { type Client, createClient } from 'x11';
import { isNativeWayland } from '../decisions/system.ts';

export interface XServer {
  client: Client;
  root: number;
}

export const runsOnWayland = (): boolean =>
  isNativeWayland(process, app.commandLine.getSwitchValue('ozone-platform'));

/** The X server that the shell's windows are on, if they are on one. */
export async function connectToX(): Promise<XServer | undefined> {
  const display = process.env.DISPLAY;
  if (process.platform !== 'linux' || !display || runsOnWayland()) return undefined;
  return new Promise((resolve, reject) => {
    const client = createClient({ display, shm: false, disableBigRequests: true }, (error, info) =>
      error ? reject(error) : resolve({ client, root: info.screen[0].root }),
    );
    client.on('error', reject);
  });
}

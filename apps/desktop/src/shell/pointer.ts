import { promisify } from 'node:util';
import type { Point } from '@open-pets/protocol';
import { screen } from 'electron';
import { rounded } from '../decisions/geometry.ts';
import type { XServer } from './x-server.ts';

/** On X11, Electron goes on giving the place where it last saw the pointer, so the server is asked. */
export async function readPointer(server: XServer | undefined): Promise<Point> {
  if (!server) return screen.getCursorScreenPoint();
  const { client, root } = server;
  const { rootX: x, rootY: y } = await promisify(client.QueryPointer).call(client, root);
  return rounded(screen.screenToDipPoint({ x, y }));
}

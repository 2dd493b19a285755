import { Obstacle } from '../obstacles.ts';
import { busCall } from '../run.ts';
import { type Tab, type Terminal, idIn } from './program.ts';

const title = 'Konsole';
const SERVICE = /^(:\d{1,9}\.\d{1,9}|org\.kde\.konsole(-\d{1,9})?)$/;
const SESSION = /^\/Sessions\/\d{1,9}$/;

type WindowCall = (method: string, ...args: string[]) => Promise<string>;

/** A tab can be dragged to another window, so its own `KONSOLE_DBUS_WINDOW` may be out of date. */
async function find(tab: Tab): Promise<{ session: string; window: WindowCall }> {
  const service = idIn(tab, 'KONSOLE_DBUS_SERVICE', SERVICE);
  const session = idIn(tab, 'KONSOLE_DBUS_SESSION', SESSION).replace(/\D+/, '');
  const send = (path: string, ...call: string[]): Promise<string> =>
    tab.run('dbus-send', busCall(service, path, ...call));

  const windows = await send('/Windows', 'org.freedesktop.DBus.Introspectable.Introspect');
  for (const [, number] of windows.matchAll(/<node name="(\d+)"/g)) {
    const window: WindowCall = (method, ...args) =>
      send(`/Windows/${number}`, `org.kde.konsole.Window.${method}`, ...args);
    if ((await window('sessionList')).includes(`string "${session}"`)) return { session, window };
  }
  throw new Obstacle('paneClosed', title);
}

export const konsole: Terminal = {
  title,
  process: /^konsole$/,
  async select(tab) {
    const { session, window } = await find(tab);
    await window('setCurrentSession', `int32:${session}`);
  },
  async isShown(tab) {
    const { session, window } = await find(tab);
    return (await window('currentSession')).trimEnd().endsWith(`int32 ${session}`);
  },
};

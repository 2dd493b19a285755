// KWin lets only its own scripts see windows. A script cannot return a value, so ours make a call
// on the session bus, which `dbus-monitor` prints. The names differ between Plasma 5 and 6.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Obstacle } from '../obstacles.ts';
import { RUN_TIMEOUT_MS, type Variables, busCall, run } from '../run.ts';
import type { DesktopWindow, WindowSystem } from './window-system.ts';

const ANSWERS = 'app.openpets.Windows';

/** Makes the window with the id `wanted` the active one, if there is one, and lists them all. */
const scriptOf = (wanted: string, member: string): string => `
const isPlasma6 = 'windowList' in workspace;
const active = isPlasma6 ? 'activeWindow' : 'activeClient';
const all = Array.from(isPlasma6 ? workspace.windowList() : workspace.clientList());
const wanted = all.find((each) => String(each.internalId) === ${JSON.stringify(wanted)});
if (wanted) workspace[active] = wanted;
const windows = all
  .filter((each) => each.normalWindow)
  .sort((a, b) => b.stackingOrder - a.stackingOrder)
  .map((each) => ({ id: String(each.internalId), x11Id: each.windowId || undefined, pid: each.pid, isActive: each.active }));
callDBus('org.freedesktop.DBus', '/', '${ANSWERS}', '${member}', JSON.stringify(windows));`;

async function runScript(env: Variables, wanted = ''): Promise<DesktopWindow[]> {
  const name = `openpets_${randomUUID().replaceAll('-', '')}`;
  const kwin = (method: string, ...strings: string[]): Promise<string> => {
    const call = [`org.kde.kwin.Scripting.${method}`, ...strings.map((text) => `string:${text}`)];
    return run('dbus-send', busCall('org.kde.KWin', '/Scripting', ...call), env);
  };
  const folder = await mkdtemp(join(env.XDG_RUNTIME_DIR ?? tmpdir(), 'openpets-kwin-'));
  const monitor = spawn('dbus-monitor', ['--session', `interface=${ANSWERS},member=${name}`], {
    env,
    timeout: RUN_TIMEOUT_MS,
    stdio: ['ignore', 'pipe', 'ignore'],
  }).on('error', () => undefined);

  try {
    for await (const line of createInterface(monitor.stdout)) {
      const answer = /^ +string "(\[.*\])"$/.exec(line)?.[1];
      if (answer) return JSON.parse(answer) as DesktopWindow[];
      // A connection loses its name on the bus as it becomes a monitor.
      if (!line.includes('member=NameLost')) continue;
      await writeFile(join(folder, 'script.js'), scriptOf(wanted, name));
      await kwin('loadScript', join(folder, 'script.js'), name);
      await kwin('start');
    }
    throw monitor.pid
      ? new Obstacle('badAnswer', 'KWin')
      : new Obstacle('notInstalled', 'dbus-monitor');
  } finally {
    monitor.kill();
    await kwin('unloadScript', name).catch(() => undefined);
    await rm(folder, { recursive: true, force: true });
  }
}

export function kwinWindows(env: Variables): WindowSystem {
  return {
    windows: () => runScript(env),
    async raise({ id }) {
      const windows = await runScript(env, String(id));
      if (!windows.some((each) => each.id === id && each.isActive)) throw new Obstacle('notRaised');
    },
  };
}

import { posix } from 'node:path';
import { type Machine, appConfigFolder, joinOn } from '@open-pets/integration-sdk';

/** Where Zed keeps its settings. Like Zed, it passes over a variable that is not an absolute path. */
export function zedFolder(machine: Machine): string {
  const { platform, home, env } = machine;
  if (platform === 'win32') return joinOn(machine, appConfigFolder(machine), 'Zed');
  const moved = platform === 'darwin' ? [] : [env.FLATPAK_XDG_CONFIG_HOME, env.XDG_CONFIG_HOME];
  const base = moved.find((folder) => folder && posix.isAbsolute(folder));
  return posix.join(base ?? posix.join(home, '.config'), 'zed');
}

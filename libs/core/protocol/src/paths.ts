import { lstatSync } from 'node:fs';
import { posix, win32 } from 'node:path';

/** All that a path may depend on, so that every system's paths can be worked out on any. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

export function thisMachine(env: Machine['env'] = process.env): Machine {
  const { platform } = process;
  const home =
    (platform === 'win32' ? env.USERPROFILE : env.HOME) ||
    process.getBuiltinModule('node:os').homedir();
  return { platform, home, env };
}

export function joinOn(machine: Machine, ...parts: string[]): string {
  return (machine.platform === 'win32' ? win32 : posix).join(...parts);
}

/** The same below every home, so that a project file can name it through a home variable. */
export const DATA_FOLDER = '.openpets';

/** A path in our per-user data folder. */
export function dataPath(machine: Machine, ...parts: string[]): string {
  return joinOn(machine, machine.home, DATA_FOLDER, ...parts);
}

/** Where hooks leave their events, a file for each session, until the host takes them. */
export function eventsFolder(machine: Machine): string {
  return dataPath(machine, 'events');
}

/** Where each follower says which session it follows, so that the session's hooks can stand down. */
export function followersFolder(machine: Machine): string {
  return dataPath(machine, 'followers');
}

/** The shell script in that folder that each hook's command line asks whether to stand down. */
export const FOLLOWER_GATE = 'gate.sh';

/** Where the system keeps applications' settings. */
export function appConfigFolder(machine: Machine): string {
  const { platform, home, env } = machine;
  if (platform === 'darwin') return joinOn(machine, home, 'Library', 'Application Support');
  if (platform === 'win32') return env.APPDATA || joinOn(machine, home, 'AppData', 'Roaming');
  // A relative one would name another folder for each process, and counts as unset.
  const moved = env.XDG_CONFIG_HOME;
  return moved?.startsWith('/') ? moved : joinOn(machine, home, '.config');
}

/** True for a real folder that only this user can enter. */
export function isPrivateFolder(path: string): boolean {
  try {
    const stats = lstatSync(path);
    return (
      stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o777) === 0o700
    );
  } catch {
    return false;
  }
}

/** Our folder in the Linux runtime directory, when the user has a safe one. */
export function runtimeFolder({ platform, env }: Machine): string | undefined {
  const base = env.XDG_RUNTIME_DIR;
  return platform === 'linux' && base && isPrivateFolder(base)
    ? posix.join(base, 'openpets')
    : undefined;
}

/**
 * The host writes every one of these, and a client tries them in order. Linux ends with the literal
 * `~/.config`, for agents that strip the XDG variables from their children.
 */
export function discoveryPaths(machine: Machine): string[] {
  const override = machine.env.OPENPETS_DISCOVERY_FILE;
  if (override) return [override];

  const below = (folder: string): string =>
    joinOn(machine, folder, 'OpenPets', 'runtime', 'ipc.json');
  const runtime = runtimeFolder(machine);
  const paths = new Set([
    ...(runtime ? [posix.join(runtime, 'ipc.json')] : []),
    below(appConfigFolder(machine)),
    below(appConfigFolder({ ...machine, env: { APPDATA: machine.env.APPDATA } })),
  ]);
  return [...paths];
}

import { existsSync, realpathSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import { type Machine, appConfigFolder, joinOn } from '@open-pets/protocol/paths';

function pathsOn({ platform }: Machine): typeof posix {
  return platform === 'win32' ? win32 : posix;
}

/** An agent's config folder: where its own variable points, or else this path below home. */
export function agentFolder(machine: Machine, variable: string, ...belowHome: string[]): string {
  const moved = machine.env[variable];
  if (!moved) return joinOn(machine, machine.home, ...belowHome);
  return pathsOn(machine).resolve(moved.replace(/^~(?=$|[\\/])/, () => machine.home));
}

/** `folder` has its links resolved, as a project's has. */
export function isHomeFolder({ home }: Machine, folder: string): boolean {
  return existsSync(home) && realpathSync(home) === folder;
}

/** The absolute entries of PATH. A relative one would run a project's own files. */
export function pathFolders(machine: Machine): string[] {
  const { delimiter, isAbsolute } = pathsOn(machine);
  return (machine.env.PATH ?? machine.env.Path ?? '').split(delimiter).filter(isAbsolute);
}

function localAppData(machine: Machine): string {
  return machine.env.LOCALAPPDATA || joinOn(machine, machine.home, 'AppData', 'Local');
}

/** Where fnm links its default Node, for each place that fnm has been installed to. */
export function fnmDefaultFolders(machine: Machine): string[] {
  const { platform, home, env } = machine;
  const data = env.XDG_DATA_HOME || joinOn(machine, home, '.local', 'share');
  const bases = platform === 'linux' ? [data] : [appConfigFolder(machine), data];
  const roots = [
    ...(env.FNM_DIR ? [env.FNM_DIR] : []),
    ...bases.map((base) => joinOn(machine, base, 'fnm')),
    joinOn(machine, home, '.fnm'),
  ];
  const bin = platform === 'win32' ? '' : 'bin';
  return roots.map((root) => joinOn(machine, root, 'aliases', 'default', bin));
}

export function voltaFolder(machine: Machine): string {
  if (machine.platform !== 'win32') return agentFolder(machine, 'VOLTA_HOME', '.volta');
  return machine.env.VOLTA_HOME || joinOn(machine, localAppData(machine), 'Volta');
}

/** Holds one folder for each Node that nvm has installed. */
export function nvmVersionsFolder(machine: Machine): string {
  return joinOn(machine, agentFolder(machine, 'NVM_DIR', '.nvm'), 'versions', 'node');
}

function windowsFolders(machine: Machine): string[] {
  const { env } = machine;
  const sharedScoop = env.SCOOP_GLOBAL || win32.join(env.ProgramData || 'C:\\ProgramData', 'scoop');
  return [
    win32.join(appConfigFolder(machine), 'npm'),
    win32.join(agentFolder(machine, 'SCOOP', 'scoop'), 'shims'),
    win32.join(sharedScoop, 'shims'),
    ...(env.NVM_SYMLINK ? [env.NVM_SYMLINK] : []),
  ];
}

/**
 * Where to look for a program, best first. After PATH come the folders that a shell profile would
 * add to it, because an app started from a dock or a menu has read no profile.
 */
export function programFolders(machine: Machine, nvmVersions: readonly string[]): string[] {
  const folders = [
    ...pathFolders(machine),
    ...fnmDefaultFolders(machine),
    joinOn(machine, voltaFolder(machine), 'bin'),
    ...nvmVersions.map((version) => joinOn(machine, nvmVersionsFolder(machine), version, 'bin')),
    joinOn(machine, machine.home, '.local', 'bin'),
    ...(machine.platform === 'win32' ? windowsFolders(machine) : []),
    ...(machine.platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : []),
  ];
  return [...new Set(folders)];
}

/** A settings file below an agent's folder. `name` has `/` between its parts. */
export function agentFile<Syntax extends string>(
  { machine, folder }: { machine: Machine; folder: string },
  name: string,
  syntax: Syntax,
): { path: string; syntax: Syntax } {
  return { path: joinOn(machine, folder, ...name.split('/')), syntax };
}

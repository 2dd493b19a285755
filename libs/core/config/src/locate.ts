import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { UnsafePath, errorCode } from './errors.ts';
import type { ConfigFile, Located } from './plan.ts';

interface Location extends Located {
  /** The first link on the way that the user has to confirm. */
  link?: string;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** What a folder is known by after it has been renamed, or moved within its file system. */
export function folderIdentity(folder: string): string | undefined {
  try {
    const { ino, birthtimeNs } = statSync(folder, { bigint: true });
    // A deleted folder's number is soon given to another, which only its time of birth tells apart.
    return birthtimeNs > 0 ? `${ino}-${birthtimeNs}` : undefined;
  } catch {
    return undefined;
  }
}

/** Like `realpath`, for a path whose end, or whose link's end, may not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(path) === path) throw error;
    const folder = realPath(dirname(path));
    return isLink(path)
      ? realPath(resolve(folder, readlinkSync(path)))
      : join(folder, basename(path));
  }
}

/**
 * Links down to this folder are part of how the machine is laid out, and need no confirming: the
 * project, the home folder, or what holds an agent's folder that a variable has moved elsewhere.
 */
function trustedFolder(machine: Machine, { path, project }: ConfigFile): string {
  const known = [project, dataPath(machine), machine.home];
  return known.find((folder) => folder && isInside(folder, path)) ?? dirname(dirname(path));
}

function firstLinkBelow(folder: string, path: string): string | undefined {
  let reached = folder;
  for (const name of relative(folder, path).split(sep)) {
    reached = join(reached, name);
    if (isLink(reached)) return reached;
  }
  return undefined;
}

export function locate(machine: Machine, file: ConfigFile): Location {
  const { path, project } = file;
  if (!isAbsolute(path)) {
    throw new UnsafePath({
      reason: 'not-absolute',
      path,
      problem: 'This path is relative, so the file it means depends on where a program starts.',
      remedy: 'Give the variable that names its folder an absolute path.',
    });
  }
  const target = realPath(path);
  const link = firstLinkBelow(trustedFolder(machine, file), path);
  if (project && !isInside(realPath(project), target)) {
    throw new UnsafePath({
      reason: 'outside-project',
      path,
      problem: `${link ? `The link ${link}` : 'The path'} leads out of the project, to ${target}.`,
      remedy: 'Put a regular file or folder in its place, or use --global.',
    });
  }
  return { file, target, behindLink: link !== undefined, link };
}
